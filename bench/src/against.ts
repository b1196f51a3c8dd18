// Builds a git ref in a temporary folder, so that solvers can race their older selves.
import { join, relative } from "node:path";
import {
  builtModule,
  LoadError,
  type Program,
  prepare,
  runTool,
  temporaryFolder,
} from "@frog-jump/runner";
import { progress, UsageError, warn } from "@frog-jump/terminal";
import { git, unboundEnv } from "./git.js";
import { olderName } from "./results.js";
import type { Solution } from "./solutions.js";
import { builtIns, ROOT } from "./solvers.js";

/** The pnpm that started us, or else the one that the README names. */
const PNPM = process.env.npm_config_user_agent?.startsWith("pnpm") ? "pnpm" : "npx -y pnpm@12";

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
  const root = temporaryFolder();
  await gitIn(root, "clone", "--quiet", "--shared", "--no-checkout", ROOT, ".")
    .then(() => gitIn(root, "checkout", "--quiet", "--detach", commit))
    .catch(refuse("it cannot be checked out"));

  /** Each is loaded once the ref is built, since a file may need its node_modules. */
  const found: [Solution, () => Program | Promise<Program>][] = [];
  for (const solution of solutions) {
    const { name, file } = solution;
    const path = builtIns(root).find((older) => older.name === name)?.path;
    const tracked =
      file && (await gitIn(root, "ls-files", "--", relative(ROOT, file)).catch(() => ""));
    if (tracked) found.push([solution, () => prepare(join(root, relative(ROOT, file)), signal)]);
    else if (path) found.push([solution, () => builtModule(path)]);
    else if (named) throw new UsageError(`--against ${ref}: that commit has no ${name}`);
    else warn(`bench: skipped ${name}, which ${ref} does not have.`);
  }
  if (found.length === 0)
    throw new UsageError(`--against ${ref}: that commit has none of the solvers`);

  progress(`Building ${ref}`);
  const command = `${PNPM} install --frozen-lockfile --ignore-scripts && ${PNPM} build`;
  const env = { ...(await unboundEnv()), TURBO_TELEMETRY_DISABLED: "1" };
  await runTool({ command, cwd: root, env }, { signal }).catch(refuse("it does not build"));
  const pairs: Solution[][] = [];
  for (const [solution, load] of found) {
    const { name, file } = solution;
    pairs.push([solution, { name: olderName(name, ref), program: await load(), file }]);
  }
  return { pairs, against: { ref, commit: commit.slice(0, 12) } };
}
