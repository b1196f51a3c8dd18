import { MAX_STONES } from "@frog-jump/core-types";
import { LIMITS, trials } from "@frog-jump/oracle";
import { cook, families, MIN_SIZE, type Recipe, randomRiver } from "@frog-jump/rivers";
import { RANDOM } from "@frog-jump/rivers/parts";
import { countIn, oneOf, parse, toSeed, UsageError } from "@frog-jump/terminal";
import { Command, InvalidArgumentError, Option } from "commander";
import { print } from "./print.js";

export async function generate(args: string[]): Promise<void> {
  const toStones = args.includes(RANDOM.name)
    ? countIn(RANDOM.fewest, RANDOM.most)
    : countIn(MIN_SIZE, MAX_STONES);
  const command = new Command("frog-jump generate")
    .description(
      "Prints a random level, or the river of a family or a recipe, as a JSON array, or the judge's rivers with their answers.",
    )
    .argument("[family]", [RANDOM, ...families].map(({ name }) => name).join(", "))
    .option("--recipe <json>", "in place of a family, a list of stretches", toRecipe)
    .option("--size <count>", "stones, such as 500, 20k or 1m", toStones)
    .option("--seed <number>", "for the random families", toSeed, 1)
    .addOption(
      new Option("--tests", 'a line of {"stones", "expected"} for each river').conflicts([
        "size",
        "seed",
        "recipe",
      ]),
    )
    .addOption(new Option("--limits <limits>", "for --tests (default: leetcode)").choices(LIMITS));
  const { recipe, size, seed, tests, limits } = parse(command, args).opts();
  const [name] = command.args;

  if (tests && name === undefined) {
    for (const { stones, truth } of trials(limits ?? "leetcode")) {
      if (!(await print(JSON.stringify({ stones, expected: truth.crossable })))) return;
    }
    return;
  }
  if (tests || (name === undefined) === (recipe === undefined))
    throw new UsageError("give one of a family, --recipe and --tests.");
  const family = name === undefined ? undefined : oneOf("family", [...families, RANDOM])(name);
  if (limits) throw new UsageError("--limits goes with --tests.");
  if (size === undefined) throw new UsageError("give the number of stones, as in: --size 2000");

  let stones: number[];
  if (!family) stones = cookOrRefuse(recipe, size, seed);
  else if ("generate" in family) stones = family.generate(size, seed);
  else stones = randomRiver(size, { seed });
  await print(JSON.stringify(stones));
}

/** `cook` checks the stretches. */
function toRecipe(json: string): Recipe {
  try {
    return JSON.parse(json);
  } catch {
    throw new InvalidArgumentError(
      `It is not JSON. Keep the shell from taking its quotes, as in: '[["paved",1],["trap"]]'`,
    );
  }
}

function cookOrRefuse(recipe: Recipe, size: number, seed: number): number[] {
  try {
    return cook(recipe, size, seed);
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}
