import { type Family, families } from "@frog-jump/rivers";
import { RANDOM } from "@frog-jump/rivers/parts";
import { listOf, oneOf, parse, toSeconds, toSeed, UsageError } from "@frog-jump/terminal";
import { Command, InvalidArgumentError, Option } from "commander";
import { toSize } from "./flags.js";
import { OPS, type Op } from "./results.js";

export interface Options {
  readonly solver?: string[];
  readonly family?: (Family | typeof RANDOM)[];
  readonly size?: number[];
  readonly input?: string[];
  readonly batch?: true;
  readonly counted?: true;
  readonly field?: string;
  readonly op: Op;
  readonly seed: number;
  readonly timeout: number;
  readonly rounds?: number;
  readonly details?: true;
  readonly full?: true;
  readonly list?: true;
  readonly json?: string;
  readonly markdown?: string;
  readonly plot?: string;
  readonly from?: string;
  readonly compare?: string;
  readonly against?: string;
}

const MEASURING = [
  "input",
  "batch",
  "counted",
  "field",
  "op",
  "seed",
  "timeout",
  "rounds",
  "full",
  "against",
];

/** Throws a `UsageError`, or a `CommanderError` once it has printed the help. */
export function parseOptions(args: string[]): Options {
  const command = new Command("pnpm bench")
    .description(
      "Times the strategies, and says which to pick. Lists are comma-separated or repeated.",
    )
    .option(
      "--solver <names>",
      "strategies, baselines or files of solutions, which run with your rights (default: all); the plain baselines run too",
      listOf(String),
    )
    .option(
      "--family <names>",
      "hard families, or random for a batch of random rivers (default: both)",
      listOf(oneOf("family", [...families, RANDOM])),
    )
    .option(
      "--size <counts>",
      "stones per river, such as 500, 20k or 1m (default: 20k, and if random also 20, 200 and 2k)",
      listOf(toSize),
    )
    .addOption(
      new Option("--full", "sizes from 100 to 1,000,000, and every engine").conflicts("size"),
    )
    .option(
      "--input <file>",
      "your own rivers, in place of the families; repeatable",
      (file, files: string[] = []) => [...files, file],
    )
    .option("--batch", "time each of those files as one cell: the mean for one of its rivers")
    .option("--counted", "in those files, each river is a count and then its stones")
    .option("--field <name>", "in those files, the column, member or label that holds the rivers")
    .addOption(new Option("--op <op>", "the method to time").choices(OPS).default(OPS[0]))
    .option("--seed <number>", "for the random families", toSeed, 1)
    .option(
      "--timeout <seconds>",
      "the limit for one call, or one pass over a batch",
      toSeconds,
      10,
    )
    .option(
      "--rounds <count>",
      "the least rounds for every cell (default: 1; 3 with --full or few rivers; 8 with --against)",
      toRounds,
    )
    .option("--details", "print every cell")
    .option("--json <file>", "save the results")
    .option("--markdown <file>", "save the table")
    .option("--plot <file>", "save an SVG of the times")
    .addOption(
      new Option(
        "--from <file>",
        "show saved results; --solver, --family and --size filter them",
      ).conflicts(MEASURING),
    )
    .option("--against <ref>", "race each solver against its own version at a git ref")
    .option("--compare <file>", "show the change from saved results, unpaired")
    .option("--list", "list the solvers and families");
  const options = parse(command, args).opts<Options>();
  if (options.batch && !options.input) throw new UsageError("--batch goes with --input FILE.");
  return options;
}

function toRounds(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Use a whole number from 1 to 999.");
}
