// pnpm hunt: searches for the river on which a solver is slowest.

import { prose } from "@frog-jump/present/table";
import { type Family, families } from "@frog-jump/rivers";
import {
  checkOutput,
  INTERRUPTED,
  interruption,
  listOf,
  parse,
  run,
  save,
  say,
  toSeconds,
  toSeed,
} from "@frog-jump/terminal";
import { Command } from "commander";
import { toFamily, toSize } from "../flags.js";
import { solutionsNamed } from "../solutions.js";
import { type HuntOptions, hunt } from "./hunt.js";
import { report } from "./report.js";

interface Options extends HuntOptions {
  readonly solver: string;
  readonly timeout: number;
  readonly save?: string;
}

await run("hunt", async (args) => {
  const command = new Command("pnpm hunt")
    .description(
      "Searches for the river on which a solver is slowest, by changing the families' recipes.",
    )
    .requiredOption(
      "--solver <name>",
      "a strategy, a baseline or a solution's file, which runs with your rights",
    )
    .option("--size <count>", "stones per river, such as 500, 20k or 1m", toSize, 20_000)
    .option("--seconds <seconds>", "how long to search", toSeconds, 60)
    .option("--seed <number>", "for the search and the random rivers", toSeed, 1)
    .option(
      "--family <names>",
      "the families to start from (default: all)",
      listOf<Family>(toFamily),
    )
    .option("--timeout <seconds>", "the limit for one call; passing it is a find", toSeconds, 10)
    .option("--save <file>", "save the stones, for --input");
  const given = parse(command, args).opts<Options>();
  const options = { ...given, family: given.family ?? families };
  if (options.save !== undefined) checkOutput("save", options.save, [options.solver]);

  const bounds = { timeout: options.timeout, signal: interruption() };
  const [solution] = await solutionsNamed([options.solver], bounds);
  if (solution!.barred) {
    say(prose([`${solution!.name} is wrong: ${solution!.barred}`]));
    return 1;
  }
  const result = await hunt(solution!, options, bounds);
  say(report(solution!.name, result));
  const wrong = result.failure?.status === "wrong";
  if (result.find && options.save !== undefined) {
    await save(
      options.save,
      `${JSON.stringify(result.find.stones)}\n`,
      wrong || result.interrupted,
    );
  }
  return wrong ? 1 : result.interrupted ? INTERRUPTED : 0;
});
