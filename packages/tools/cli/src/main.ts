import { run, UsageError } from "@frog-jump/terminal";
import { parseOptions, type Strategies } from "./options.js";
import { solve } from "./solve.js";

/** These need the whole workspace, so they are not in the installed command. */
const IN_A_CLONE = ["bench", "hunt", "playground"];

/** The build finds the workspace's strategies, and calls this with them. */
export async function main(strategies: Strategies, version: string): Promise<void> {
  const [first, ...rest] = process.argv.slice(2);
  const command = async (args: string[]) => {
    if (first === "judge") return (await import("./judge/index.js")).judge(rest);
    if (first === "generate") return (await import("./generate.js")).generate(rest).then(() => 0);
    if (IN_A_CLONE.includes(first!))
      throw new UsageError(
        `${first} works in a clone of the repository: there, run npx -y pnpm@12 ${first}`,
      );
    return solve(parseOptions(args, strategies, version, process.stdin.isTTY));
  };
  // From the judge, 1 would say that the solution failed.
  const unwritable = first === "judge" ? 2 : 1;
  await run("frog-jump", command, unwritable);
}
