// A commit, checked out and built in a folder of its own. The latest few are kept for the next run.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { runTool } from "@frog-jump/runner";
import { git, unboundEnv } from "./git.js";
import { ROOT } from "./solvers.js";

const FOLDER = join(ROOT, "build/against");
const KEPT = 3;
/** This file is written last, so a build that was cut short is not taken for a whole one. */
const BUILT = ".git/built";

/** The pnpm that started us, or else the one that the README names. */
const PNPM = process.env.npm_config_user_agent?.startsWith("pnpm") ? "pnpm" : "npx -y pnpm@12";

export function isBuilt(root: string): boolean {
  return existsSync(join(root, BUILT));
}

/** Returns the checkout's folder. Throws `LoadError`. */
export async function checkOut(commit: string, signal: AbortSignal): Promise<string> {
  const root = join(FOLDER, commit.slice(0, 12));
  if (!isBuilt(root)) {
    rmSync(root, { recursive: true, force: true });
    mkdirSync(root, { recursive: true });
    const command = ["git", "clone", "--quiet", "--shared", "--no-checkout", ROOT, root];
    await runTool({ command, env: await unboundEnv() }, { signal });
    await git(root, ["checkout", "--quiet", "--detach", commit], signal);
  }
  utimesSync(root, new Date(), new Date());
  const folders = readdirSync(FOLDER).map((name) => join(FOLDER, name));
  const latestFirst = folders.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const old of latestFirst.slice(KEPT)) rmSync(old, { recursive: true, force: true });
  return root;
}

/** Throws `LoadError`. */
export async function build(root: string, signal: AbortSignal): Promise<void> {
  const command = `${PNPM} install --frozen-lockfile --ignore-scripts && ${PNPM} build`;
  const env = { ...(await unboundEnv()), TURBO_TELEMETRY_DISABLED: "1" };
  await runTool({ command, cwd: root, env }, { signal });
  writeFileSync(join(root, BUILT), "");
}
