/** Serves a Java solution, on Java 8 and later. The protocol is in src/session.ts. Names are in full: a solution's own classes would hide imports. */
class FrogJumpDriver {
  public static void main(String[] args) {
    java.io.PrintStream replies = System.out;
    new Thread(null, () -> {
      try {
        serve(new java.io.File(args[0]), replies);
      } catch (Throwable error) {
        replies.println("{\"error\":" + quote(error.getCause() == null ? error.getMessage() : describe(error)) + "}");
      }
      Runtime.getRuntime().halt(1);
    }, "solution", 1 << 28).start();
  }

  static void serve(java.io.File classes, java.io.PrintStream replies) throws Exception {
    java.io.DataInputStream requests = new java.io.DataInputStream(new java.io.BufferedInputStream(System.in));
    System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
    System.setOut(new java.io.PrintStream(new java.io.OutputStream() { public void write(int ignored) {} }));
    java.lang.reflect.Method canCross = find(classes);
    boolean isStatic = java.lang.reflect.Modifier.isStatic(canCross.getModifiers());
    java.lang.reflect.Constructor<?> constructor = isStatic ? null : canCross.getDeclaringClass().getDeclaredConstructor();
    canCross.setAccessible(true);
    if (!isStatic) constructor.setAccessible(true);

    int[] stones = {};
    replies.println("{}");
    for (String line; (line = requests.readLine()) != null; ) {
      int count = Integer.parseInt(line.split(" ")[1]);
      try {
        if (line.startsWith("river")) {
          stones = new int[count];
          for (int stone = 0; stone < count; stone++) {
            double position = Double.longBitsToDouble(Long.reverseBytes(requests.readLong()));
            stones[stone] = (int) position;
            if (stones[stone] != position) throw new Exception("the positions do not fit in its integers");
          }
          replies.println("{}");
          continue;
        }
        long nanoseconds = 0;
        int yes = 0;
        for (int call = 0; call < count; call++) {
          Object copy = stones.clone();
          long start = System.nanoTime();
          if ((Boolean) canCross.invoke(isStatic ? null : constructor.newInstance(), copy)) yes++;
          nanoseconds += System.nanoTime() - start;
        }
        String other = yes > 0 && yes < count ? ",\"other\":false" : "";
        replies.println("{\"ms\":" + nanoseconds + "e-6,\"answer\":" + (yes > 0) + other + "}");
      } catch (Throwable error) {
        boolean memory = error instanceof OutOfMemoryError || error.getCause() instanceof OutOfMemoryError;
        replies.println("{\"outOfMemory\":" + memory + ",\"error\":" + quote(describe(error)) + "}");
      }
    }
  }

  /** The method canCross(int[]) of Solution, or else of any other class. */
  static java.lang.reflect.Method find(java.io.File classes) throws Exception {
    for (String file : ("Solution.class/" + String.join("/", classes.list())).split("/")) {
      try {
        return Class.forName(file.replace(".class", "")).getDeclaredMethod("canCross", int[].class);
      } catch (ClassNotFoundException | NoSuchMethodException elsewhere) {
        continue;
      }
    }
    throw new Exception("found no canCross(int[]) in any class");
  }

  static String quote(String text) {
    return "\"" + String.valueOf(text).replaceAll("[\"\\\\\\p{Cntrl}]", " ") + "\"";
  }

  /** What the solution threw, and from which of its lines. */
  static String describe(Throwable error) {
    while (error.getCause() != null) error = error.getCause();
    for (StackTraceElement frame : error.getStackTrace()) {
      if (!String.valueOf(frame.getFileName()).matches("Copy\\d+\\.java")) continue;
      return "line " + frame.getLineNumber() + ": " + error;
    }
    return error.toString();
  }
}
