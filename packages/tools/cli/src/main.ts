import { run, warn } from "@frog-jump/shell";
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

  await run("frog-jump", async (args) => {
    const [first, ...rest] = args.filter((arg) => arg !== "--");
    if (first === "judge") return (await import("./judge/index.js")).judge(rest);
    if (first === "generate") return (await import("./generate.js")).generate(rest).then(() => 0);
    return solve(parseOptions(args, strategies, process.stdin.isTTY));
  });
}
