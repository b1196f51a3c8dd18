// Finds each solver's version at a git ref, so that the two can race.
import { join, relative } from "node:path";
import { builtModule, LoadError, type Program, prepare } from "@frog-jump/runner";
import { progress, UsageError, warn } from "@frog-jump/terminal";
import { git } from "./git.js";
import { build, checkOut, isBuilt } from "./older.js";
import { olderName } from "./results.js";
import type { Solution } from "./solutions.js";
import { builtIns, ROOT } from "./solvers.js";

/** Each solution beside its older self. If they were `named`, the ref must have them all. */
export async function olderSelves(
  ref: string,
  solutions: Solution[],
  named: boolean,
  signal: AbortSignal,
) {
  const gitIn = (cwd: string, ...args: string[]) => git(cwd, args, signal);
  const refuse = (why: string) => (error: unknown) => {
    if (!(error instanceof LoadError)) throw error;
    throw new UsageError(
      `--against ${ref}: ${why} (${error.message.split("\n").slice(-3).join(" ")})`,
    );
  };
  const commit = await gitIn(
    ROOT,
    "rev-parse",
    "--verify",
    "--end-of-options",
    `${ref}^{commit}`,
  ).catch(refuse("git knows no such commit"));
  const root = await checkOut(commit, signal).catch(refuse("it cannot be checked out"));

  /** Each is loaded once the ref is built, since a file may need its node_modules. */
  const found: [Solution, () => Program | Promise<Program>][] = [];
  for (const solution of solutions) {
    const { name, file } = solution;
    const path = builtIns(root).find((older) => older.name === name)?.path;
    const tracked =
      file && (await gitIn(root, "ls-files", "--", relative(ROOT, file)).catch(() => ""));
    if (tracked) found.push([solution, () => prepare(join(root, relative(ROOT, file)), signal)]);
    else if (path) found.push([solution, () => builtModule(path)]);
    else if (named)
      throw new UsageError(
        `--against ${ref}: that commit has no ${name}: commit it first, and then change it`,
      );
    else warn(`bench: skipped ${name}, which ${ref} does not have.`);
  }
  if (found.length === 0)
    throw new UsageError(`--against ${ref}: that commit has none of the solvers`);

  // Their names go on a command line.
  const solvers = found.flatMap(([{ name, file }]) =>
    file || !/^[\w/-]+$/.test(name) ? [] : name,
  );
  if (!isBuilt(root, solvers)) {
    progress(`Building ${ref}`);
    await build(root, solvers, signal).catch(refuse("it does not build"));
  }
  const pairs: Solution[][] = [];
  for (const [solution, load] of found) {
    const { name, file } = solution;
    pairs.push([solution, { name: olderName(name, ref), program: await load(), file }]);
  }
  return { pairs, against: { ref, commit: commit.slice(0, 12) } };
}
