/** Serves a Java solution, on Java 8 and later. The protocol is in src/session.ts. Names are in full: a solution's own classes would hide imports. */
class FrogJumpDriver {
  static final java.io.OutputStream REPLIES = new java.io.FileOutputStream(java.io.FileDescriptor.out);

  public static void main(String[] args) {
    new Thread(null, () -> {
      try {
        serve(new java.io.File(args[0]));
      } catch (Throwable error) {
        reply("{\"error\":" + quote(error.getCause() == null ? error.getMessage() : describe(error)) + "}");
      }
      Runtime.getRuntime().halt(1);
    }, "solution", 1 << 28).start();
  }

  static void serve(java.io.File classes) throws Exception {
    java.io.DataInputStream requests = new java.io.DataInputStream(new java.io.BufferedInputStream(System.in));
    System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
    System.setOut(new java.io.PrintStream(new java.io.OutputStream() { public void write(int ignored) {} }));
    java.lang.reflect.Method canCross = find(classes);
    if (canCross == null) {
      reply("{\"absent\":\"canCross(int[]) in any class\"}");
      return;
    }
    boolean isStatic = java.lang.reflect.Modifier.isStatic(canCross.getModifiers());
    java.lang.reflect.Constructor<?> constructor = isStatic ? null : canCross.getDeclaringClass().getDeclaredConstructor();
    canCross.setAccessible(true);
    if (!isStatic) constructor.setAccessible(true);

    int[][] rivers = {};
    reply("{}");
    for (String line; (line = requests.readLine()) != null; ) {
      int count = Integer.parseInt(line.split(" ")[1]);
      try {
        if (line.startsWith("rivers")) {
          rivers = new int[count][];
          for (int river = 0; river < count; river++) {
            int[] stones = rivers[river] = new int[readInt(requests)];
            for (int stone = 0; stone < stones.length; stone++) stones[stone] = readInt(requests);
          }
          reply("{}");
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
        reply("{\"ms\":" + nanoseconds + "e-6,\"heard\":" + heard + "}");
      } catch (Throwable error) {
        boolean memory = error instanceof OutOfMemoryError || error.getCause() instanceof OutOfMemoryError;
        reply("{\"outOfMemory\":" + memory + ",\"error\":" + quote(describe(error)) + "}");
      }
    }
  }

  /** In one write, so that nothing which the solution prints comes between its parts. */
  static void reply(String json) {
    try {
      REPLIES.write(("\nfrog-jump " + json + "\n").getBytes("UTF-8"));
    } catch (java.io.IOException closed) {
      System.err.println("it closed standard output");
      Runtime.getRuntime().halt(1);
    }
  }

  static int readInt(java.io.DataInputStream requests) throws Exception {
    double number = Double.longBitsToDouble(Long.reverseBytes(requests.readLong()));
    if ((int) number != number) throw new Exception("the positions do not fit in its integers");
    return (int) number;
  }

  /** The method canCross(int[]) of Solution, or else of any other class. Only the file's own count: a class names its source. */
  static java.lang.reflect.Method find(java.io.File classes) throws Exception {
    for (String file : ("Solution.class/" + String.join("/", classes.list())).split("/")) {
      java.io.File path = new java.io.File(classes, file);
      if (!path.exists() || !new String(java.nio.file.Files.readAllBytes(path.toPath()), "ISO-8859-1").contains("Copy0.java")) continue;
      try {
        return Class.forName(file.replace(".class", "")).getDeclaredMethod("canCross", int[].class);
      } catch (ClassNotFoundException | NoSuchMethodException elsewhere) {
        continue;
      }
    }
    return null;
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
