import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Program, runTool } from "../child.js";
import { driver } from "../drivers.js";
import { LoadError, NoSolution } from "../errors.js";
import type { Room } from "../room.js";
import { prefixOf, type Tool } from "../sandbox.js";
import { readSource } from "../source.js";
import { compileError } from "./report.js";
import { diagnose, SANITIZER_ENV, SANITIZERS } from "./sanitizers.js";

/**
 * LeetCode's comes first. The last has fewer headers, for a solution with a global whose name, such
 * as `visit`, one of the others declares.
 */
const DIALECTS = [["-std=c++2b"], ["-std=c++20"], ["-std=c++20", "-DFROG_JUMP_FEW_HEADERS"]];
/** Online judges define ONLINE_JUDGE, and solutions guard their `freopen` with it. */
const FLAGS = ["-DONLINE_JUDGE", "-pthread", "-w", "-Wfatal-errors"];
const NAME = "frog-jump-solution";
const COPY = `${NAME}.cpp`;
const COMPILER = "c++";
/** Where g++ and clang say that they are. */
const INSTALLED = /^(?:COLLECT_LTO_WRAPPER=|InstalledDir: )(\/.*?)\/(?:lib\w*\/gcc\/.*|bin)$/m;

let installed: string[] | undefined;

export async function cpp(room: Room, signal?: AbortSignal): Promise<Program> {
  const tool = await compile(room, ["-O2"], signal);
  return () => ({ ...room.launch(tool, []), aside: true });
}

export async function sanitizedCpp(room: Room, signal?: AbortSignal): Promise<Program> {
  const tool = await compile(room, SANITIZERS, signal);
  return () => {
    const launch = room.launch(tool, []);
    const env = { ...launch.env, ...SANITIZER_ENV };
    return { ...launch, env, aside: true, diagnose: (report) => diagnose(report, COPY) };
  };
}

/** What is on the PATH may be a script, so the compiler itself is asked where it is installed. */
async function findPrefixes(signal?: AbortSignal): Promise<string[]> {
  const said = await runTool({ command: [COMPILER, "-v"] }, { timeout: 20, signal }).catch(
    () => undefined,
  );
  signal?.throwIfAborted();
  const [, own] = INSTALLED.exec(said?.errors ?? "") ?? [];
  return [...(own ? [resolve(own)] : []), prefixOf(COMPILER)];
}

/** The program that it builds, which needs the compiler's libraries. */
async function compile(room: Room, flags: string[], signal?: AbortSignal): Promise<Tool> {
  installed ??= await findPrefixes(signal);
  const prefixes = installed;
  const workshop = room.workshop();
  // The driver stands apart, so that a fault in it has no line of the copy.
  writeFileSync(join(workshop, COPY), `${readSource(room.file)}\n`);
  // Only GCC's library has this header, and the prelude has already done its work.
  mkdirSync(join(workshop, "bits"));
  writeFileSync(join(workshop, "bits/stdc++.h"), "");
  const paths = ["-iquote", dirname(room.file), "-idirafter", "."];
  const source = ["-include", driver("prelude.hpp"), "-include", COPY, driver("driver.cpp")];
  const reports: string[] = [];
  for (const dialect of DIALECTS) {
    const run = (...args: string[]) =>
      room.compile(
        { program: COMPILER, prefixes },
        [...dialect, ...FLAGS, ...flags, ...args],
        workshop,
        signal,
      );
    try {
      await run(...paths, ...source, "-c", "-o", "a.o");
      await run("a.o", driver("main.cpp"), "-o", NAME);
      const program = join(workshop, process.platform === "win32" ? `${NAME}.exe` : NAME);
      room.checkRunnable(program);
      return { program, prefixes };
    } catch (error) {
      if (!(error instanceof LoadError) || error.cause) throw error;
      reports.push(error.message);
    }
  }
  // A compiler that lacks a dialect does not get as far as the solution.
  const report = reports.find((text) => text.includes(COPY)) ?? reports.at(-1)!;
  if (report.includes("NO_CAN_CROSS"))
    throw new NoSolution("canCross that takes a vector of ints, in class Solution or alone");
  throw compileError(report, new Map([[COPY, room.reword(room.file)]]), "a compiler for C++20");
}
