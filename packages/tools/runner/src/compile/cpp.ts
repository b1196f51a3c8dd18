import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Program, runTool } from "../child.js";
import { LoadError, unloadable } from "../errors.js";
import { driver, temporaryFolder } from "../leftovers.js";
import { readSource } from "../source.js";
import { compileError } from "./report.js";
import { diagnose, SANITIZER_ENV, SANITIZERS } from "./sanitizers.js";

/**
 * LeetCode's comes first. The last has fewer headers, for a solution with a global whose name, such
 * as `visit`, one of the others declares.
 */
const DIALECTS = [["-std=c++2b"], ["-std=c++20"], ["-std=c++20", "-DFROG_JUMP_FEW_HEADERS"]];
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
    diagnose: (report) => diagnose(report, `${NAME}.cpp`),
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
  const paths = ["-iquote", dirname(file), "-idirafter", "."];
  const source = ["-include", driver("prelude.hpp"), "-include", copy, driver("driver.cpp")];
  // Its own temporary files go with ours.
  const env = { ...process.env, TMPDIR: cwd, LC_ALL: "C" };
  const reports: string[] = [];
  for (const dialect of DIALECTS) {
    const common = ["c++", ...dialect, "-pthread", "-w", "-Wfatal-errors", ...flags];
    const run = (...args: string[]) => runTool({ command: [...common, ...args], cwd, env }, signal);
    try {
      await run(...paths, ...source, "-c", "-o", "a.o");
      await run("a.o", driver("main.cpp"), "-o", NAME);
      return join(cwd, NAME);
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      reports.push(error.message);
    }
  }
  // A compiler that lacks a dialect does not get as far as the solution.
  const report = reports.find((text) => text.includes(copy)) ?? reports.at(-1)!;
  if (report.includes("NO_CAN_CROSS"))
    throw unloadable("found no canCross that takes a vector of ints, in class Solution or alone");
  throw compileError(report, new Map([[copy, file]]), "a compiler for C++20");
}
