import { UsageError, warn } from "@frog-jump/shell";
import { CommanderError } from "commander";
import { parseOptions, type Strategies } from "./options.js";
import { solve } from "./solve.js";

/** The build finds the workspace's strategies, and calls this with them. */
export async function main(strategies: Strategies): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that stops early, as `head` does, is no fault of ours.
    if (error.code === "EPIPE") return;
    warn(`frog-jump: cannot write the result: ${error.message}`);
    process.exit(1);
  });
  process.stderr.on("error", () => {});

  const args = process.argv.slice(2);
  const [first, ...rest] = args.filter((arg) => arg !== "--");
  try {
    if (first === "judge") process.exitCode = await (await import("./judge.js")).judge(rest);
    else if (first === "generate") await (await import("./generate.js")).generate(rest);
    else process.exitCode = await solve(parseOptions(args, strategies, process.stdin.isTTY));
  } catch (error) {
    if (error instanceof CommanderError) return;
    if (!(error instanceof UsageError)) throw error;
    warn(`frog-jump: ${error.message}`);
    process.exitCode = 2;
  }
}
