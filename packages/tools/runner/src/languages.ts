// How a file in each language is built and started. Its driver speaks the protocol of session.ts.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { type Bounds, type Launch, MEGABYTES, runTool } from "./child.js";
import { LoadError } from "./errors.js";
import { DRIVERS, PLAIN_ENV, temporaryFolder } from "./leftovers.js";

/** A solution that is ready to start. */
export type Program = (bounds: Bounds) => Launch;

type Language = (file: string, signal?: AbortSignal) => Program | Promise<Program>;

const driver = (name: string) => join(DRIVERS, name);

const LANGUAGES: [extensions: string, Language][] = [
  [".js .mjs .cjs .ts .mts .cts", (file) => node(file, "as-saved")],
  [".py", (file) => () => ({ command: ["python3", "-B", driver("driver.py"), file], aside: true })],
  [".cpp .cc .cxx", cpp],
  [".java", java],
];

/** Compiles a solution as its author saved it, if it needs that. Throws `LoadError`. */
export async function prepare(file: string, signal?: AbortSignal): Promise<Program> {
  try {
    readFileSync(file);
  } catch (error) {
    const denied = (error as NodeJS.ErrnoException).code === "EACCES";
    throw new LoadError(denied ? "there is no permission to read it" : "there is no such file");
  }
  const extension = extname(file).toLowerCase() || ".js";
  const [, language] = LANGUAGES.find(([known]) => known.split(" ").includes(extension)) ?? [];
  if (language) return language(file, signal);
  const known = LANGUAGES.map(([extensions]) => extensions).join(" ");
  throw new LoadError(`${extension} is none of ${known}: judge other languages with --command`);
}

/** A built ES module that exports a `solver`. It is imported as it is. */
export function strategy(file: string): Program {
  return node(file, "built");
}

function node(file: string, form: string): Program {
  return ({ megabytes = MEGABYTES }) => ({
    command: [
      process.execPath,
      "--no-warnings",
      `--max-old-space-size=${megabytes}`,
      driver("driver.mjs"),
      file,
      form,
      `${megabytes}`,
    ],
    aside: true,
    env: PLAIN_ENV,
  });
}

async function cpp(file: string, signal?: AbortSignal): Promise<Program> {
  const cwd = temporaryFolder();
  const program = join(cwd, "solution");
  const compile = (...args: string[]) =>
    runTool({ command: ["c++", "-pthread", ...args], cwd }, signal).catch(compileError);
  const source = `#line 1 ${cString(file)}\n${read(file)}\n\n#include "driver.cpp"\n`;
  writeFileSync(`${program}.cpp`, source);
  const flags = [
    "-std=c++20",
    "-O2",
    "-w",
    "-Wfatal-errors",
    "-iquote",
    DRIVERS,
    "-iquote",
    dirname(file),
  ];
  await compile(...flags, "-include", driver("prelude.hpp"), "-c", `${program}.cpp`);
  await compile(`${program}.o`, driver("main.cpp"), "-o", program);
  return () => ({ command: [program], aside: true });
}

/** A C string literal, with every byte as an escape, so that no name can break out of it. */
function cString(text: string): string {
  return `"${[...Buffer.from(text)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("")}"`;
}

function read(file: string): string {
  return new TextDecoder().decode(readFileSync(file));
}

/** Keeps a compiler's report from its first error on, without the chain of includes before it. */
function compileError(error: unknown): never {
  if (!(error instanceof LoadError)) throw error;
  if (error.message.includes("NO_CAN_CROSS")) {
    throw new LoadError(
      "found no canCross that takes a vector of ints, in class Solution or alone",
    );
  }
  const lines = error.message.split("\n");
  const first = Math.max(
    lines.findIndex((line) => line.includes("error")),
    0,
  );
  throw new LoadError(lines.slice(first, first + 12).join("\n"));
}

const JAVA_IMPORTS = ["util", "util.function", "util.stream", "math"]
  .map((name) => `import java.${name}.*;`)
  .join("");
/** `package frogs.jump;` */
const PACKAGE = /^[ \t]*package[ \t]+[\w.$]+[ \t]*;/m;
/** `public final class Main`, at the start of a line. javac wants a file of that name. */
const PUBLIC_CLASS = /^[ \t]*public\s+(?:final\s+)?class\s+([\w$]+)/m;

async function java(file: string, signal?: AbortSignal): Promise<Program> {
  const folder = temporaryFolder();
  // Every line keeps its number.
  const source = read(file).replace(PACKAGE, "");
  const name = PUBLIC_CLASS.exec(source.replace(/\/\*.*?\*\//gs, ""))?.[1] ?? "Solution";
  const copy = join(folder, `${name}.java`);
  writeFileSync(copy, JAVA_IMPORTS + source);
  const flags = ["-encoding", "UTF-8", "-nowarn", "-d", folder];
  await runTool(
    { command: ["javac", ...flags, copy, driver("FrogJumpDriver.java")] },
    signal,
  ).catch((error: Error) => {
    if (error instanceof LoadError)
      error.message = error.message.split(copy).join(file).replace(JAVA_IMPORTS, "");
    compileError(error);
  });
  return ({ megabytes = MEGABYTES }) => ({
    command: [
      "java",
      `-Xmx${megabytes}m`,
      "-XX:+UseSerialGC",
      "-cp",
      folder,
      "FrogJumpDriver",
      folder,
    ],
  });
}
