import { runTool } from "@frog-jump/runner";

/**
 * Our environment, less what ties git to one repository. A hook sets `GIT_DIR`, with which a command
 * meant for a temporary clone would act on the user's own.
 */
export async function unboundEnv(): Promise<NodeJS.ProcessEnv> {
  const bound = (await runTool({ command: ["git", "rev-parse", "--local-env-vars"] })).output.split(
    "\n",
  );
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !bound.includes(name)));
}

/**
 * Runs git on the repository whose top folder is `root`, and returns what it printed. Left to itself, git would
 * look in the folders above, and take a download that was unpacked in another repository for a part of that.
 */
export async function git(root: string, args: string[], signal?: AbortSignal): Promise<string> {
  const launch = {
    command: ["git", "--git-dir=.git", ...args],
    cwd: root,
    env: await unboundEnv(),
  };
  return (await runTool(launch, { signal })).output;
}
