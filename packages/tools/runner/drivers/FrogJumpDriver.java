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

    int[][] rivers = {};
    replies.println("{}");
    for (String line; (line = requests.readLine()) != null; ) {
      int count = Integer.parseInt(line.split(" ")[1]);
      try {
        if (line.startsWith("rivers")) {
          rivers = new int[count][];
          for (int river = 0; river < count; river++) {
            int[] stones = rivers[river] = new int[readInt(requests)];
            for (int stone = 0; stone < stones.length; stone++) stones[stone] = readInt(requests);
          }
          replies.println("{}");
          continue;
        }
        long nanoseconds = 0;
        int[] yes = new int[rivers.length];
        for (int call = 0; call < count * rivers.length; call++) {
          Object copy = rivers[call % rivers.length].clone();
          long start = System.nanoTime();
          boolean answer = (Boolean) canCross.invoke(isStatic ? null : constructor.newInstance(), copy);
          nanoseconds += System.nanoTime() - start;
          if (answer) yes[call % rivers.length]++;
        }
        java.util.StringJoiner heard = new java.util.StringJoiner(",", "[", "]");
        for (int times : yes) heard.add("{\"answer\":" + (times > 0) + (times > 0 && times < count ? ",\"other\":false}" : "}"));
        replies.println("{\"ms\":" + nanoseconds + "e-6,\"heard\":" + heard + "}");
      } catch (Throwable error) {
        boolean memory = error instanceof OutOfMemoryError || error.getCause() instanceof OutOfMemoryError;
        replies.println("{\"outOfMemory\":" + memory + ",\"error\":" + quote(describe(error)) + "}");
      }
    }
  }

  static int readInt(java.io.DataInputStream requests) throws Exception {
    double number = Double.longBitsToDouble(Long.reverseBytes(requests.readLong()));
    if ((int) number != number) throw new Exception("the positions do not fit in its integers");
    return (int) number;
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
