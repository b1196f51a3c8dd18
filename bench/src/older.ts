// A commit, checked out and built in a folder of its own. The latest few are kept for the next run.
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { runTool } from "@frog-jump/runner";
import { git, unboundEnv } from "./git.js";
import { ROOT } from "./solvers.js";

const FOLDER = join(ROOT, "build/against");
const KEPT = 3;
/** This file lists the solvers that are built. It is written last, so a build that was cut short is not taken for a whole one. */
const BUILT = ".git/built";

/** The pnpm that started us, or else the one that the README names. */
const PNPM = process.env.npm_config_user_agent?.startsWith("pnpm") ? "pnpm" : "npx -y pnpm@12";

export function isBuilt(root: string, solvers: string[]): boolean {
  if (!existsSync(join(root, BUILT))) return false;
  const built = readFileSync(join(root, BUILT), "utf8").split("\n");
  return solvers.every((name) => built.includes(name));
}

/** Returns the checkout's folder. Throws `LoadError`. */
export async function checkOut(commit: string, signal: AbortSignal): Promise<string> {
  const root = join(FOLDER, commit.slice(0, 12));
  if (!isBuilt(root, [])) {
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

/** The commit's own benchmark builds what it needs for these of its solvers. Throws `LoadError`. */
export async function build(root: string, solvers: string[], signal: AbortSignal): Promise<void> {
  const chosen = solvers.map((name) => `--solver ${name}`).join(" ");
  const command = `${PNPM} install --frozen-lockfile --ignore-scripts && ${PNPM} bench --list ${chosen}`;
  const env = { ...(await unboundEnv()), TURBO_TELEMETRY_DISABLED: "1" };
  await runTool({ command, cwd: root, env }, { signal });
  appendFileSync(join(root, BUILT), solvers.map((name) => `${name}\n`).join(""));
}
