import { MAX_STONES } from "@frog-jump/core-types";
import { LIMITS, trials } from "@frog-jump/oracle";
import { families, MIN_SIZE, randomRiver } from "@frog-jump/rivers";
import { RANDOM } from "@frog-jump/rivers/parts";
import { countIn, oneOf, parse, toSeed, UsageError } from "@frog-jump/terminal";
import { Command, Option } from "commander";
import { print } from "./print.js";

export async function generate(args: string[]): Promise<void> {
  const toStones = args.includes(RANDOM.name)
    ? countIn(RANDOM.fewest, RANDOM.most)
    : countIn(MIN_SIZE, MAX_STONES);
  const command = new Command("frog-jump generate")
    .description(
      "Prints a random level or a family's river as a JSON array, or the judge's rivers with their answers.",
    )
    .argument("[family]", [RANDOM, ...families].map(({ name }) => name).join(", "))
    .option("--size <count>", "stones, such as 500, 20k or 1m", toStones)
    .option("--seed <number>", "for the random families", toSeed, 1)
    .addOption(
      new Option("--tests", 'a line of {"stones", "expected"} for each river').conflicts([
        "size",
        "seed",
      ]),
    )
    .addOption(new Option("--limits <limits>", "for --tests (default: leetcode)").choices(LIMITS));
  const { size, seed, tests, limits } = parse(command, args).opts();
  const [name] = command.args;

  if (tests && name === undefined) {
    for (const { stones, truth } of trials(limits ?? "leetcode")) {
      if (!(await print(JSON.stringify({ stones, expected: truth.crossable })))) return;
    }
    return;
  }
  if (tests || name === undefined)
    throw new UsageError("give a family and --size, or else --tests.");
  const family = oneOf("family", [...families, RANDOM])(name);
  if (limits) throw new UsageError("--limits goes with --tests.");
  if (size === undefined)
    throw new UsageError(`give the number of stones, as in: generate ${name} --size 2000`);
  const stones = "generate" in family ? family.generate(size, seed) : randomRiver(size, { seed });
  await print(JSON.stringify(stones));
}
