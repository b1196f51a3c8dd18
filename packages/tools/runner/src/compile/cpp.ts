import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Program, runTool } from "../child.js";
import { LoadError, Stopped, unloadable } from "../errors.js";
import { driver, temporaryFolder } from "../leftovers.js";
import { readSource } from "../source.js";
import { compileError } from "./report.js";

const SANITIZERS = [
  "-O1",
  "-g1",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
  "-fno-omit-frame-pointer",
  "-D_GLIBCXX_ASSERTIONS",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/** A failed check of the library aborts or traps, and only a stack trace says where. */
const SANITIZER_ENV = {
  ASAN_OPTIONS:
    "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:quarantine_size_mb=32",
  UBSAN_OPTIONS: "print_stacktrace=1",
};
const NAME = "frog-jump-solution";

export async function cpp(file: string, signal?: AbortSignal): Promise<Program> {
  const program = await compile(file, ["-O2"], signal);
  return () => ({ command: [program], aside: true });
}

export async function sanitizedCpp(file: string, signal?: AbortSignal): Promise<Program> {
  const program = await compile(file, SANITIZERS, signal);
  return () => ({
    command: [program],
    aside: true,
    env: { ...process.env, ...SANITIZER_ENV },
    diagnose,
  });
}

async function compile(file: string, flags: string[], signal?: AbortSignal): Promise<string> {
  const cwd = temporaryFolder();
  const copy = `${NAME}.cpp`;
  // The driver stands apart, so that a fault in it has no line of the copy.
  writeFileSync(join(cwd, copy), `${readSource(file)}\n`);
  // Only GCC's library has this header, and the prelude has already done its work.
  mkdirSync(join(cwd, "bits"));
  writeFileSync(join(cwd, "bits/stdc++.h"), "");
  const common = ["c++", "-std=c++20", "-pthread", "-w", "-Wfatal-errors", ...flags];
  const paths = ["-iquote", dirname(file), "-idirafter", "."];
  const source = ["-include", driver("prelude.hpp"), "-include", copy, driver("driver.cpp")];
  // Its own temporary files go with ours.
  const env = { ...process.env, TMPDIR: cwd, LC_ALL: "C" };
  try {
    await runTool(
      { command: [...common, ...paths, ...source, "-c", "-o", "a.o"], cwd, env },
      signal,
    );
    await runTool(
      { command: [...common, "a.o", driver("main.cpp"), "-o", NAME], cwd, env },
      signal,
    );
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    throw error.message.includes("NO_CAN_CROSS")
      ? unloadable("found no canCross that takes a vector of ints, in class Solution or alone")
      : compileError(error.message, new Map([[copy, file]]), "a compiler for C++20");
  }
  return join(cwd, NAME);
}

/** What a sanitizer found, and the first line of the solution in its report. */
function diagnose(report: string): Stopped | undefined {
  const found = /(?:runtime error|what\(\)): +(.*)|AddressSanitizer: (?!DEADLY)([\w-]+)/.exec(
    report,
  );
  if (!found) return undefined;
  const check = "a check of the library failed, such as for an index out of bounds";
  const what = found[1] ?? found[2]!.replace(/^(ABRT|ILL|TRAP)$/, check);
  // The sanitizers' own need for stack and memory is no fault of the solution.
  if (/^(stack-overflow|out|alloc|requested|failed|std::bad_alloc)/.test(what))
    return new Stopped("out-of-memory", what);
  const line = new RegExp(`${NAME}\\.cpp:(\\d+)`).exec(report)?.[1];
  return new Stopped("crash", `${line ? `line ${line}: ` : ""}${what.slice(0, 200)}`);
}
