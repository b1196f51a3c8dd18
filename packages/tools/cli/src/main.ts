import { run } from "@frog-jump/shell";
import { parseOptions, type Strategies } from "./options.js";
import { solve } from "./solve.js";

const UNWRITABLE = 1;

/** The build finds the workspace's strategies, and calls this with them. */
export async function main(strategies: Strategies): Promise<void> {
  const command = async (args: string[]) => {
    const [first, ...rest] = args.filter((arg) => arg !== "--");
    if (first === "judge") return (await import("./judge/index.js")).judge(rest);
    if (first === "generate") return (await import("./generate.js")).generate(rest).then(() => 0);
    return solve(parseOptions(args, strategies, process.stdin.isTTY));
  };
  await run("frog-jump", command, UNWRITABLE);
}
