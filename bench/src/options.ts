import { MAX_STONES } from "@frog-jump/core-types";
import { MIN_SIZE } from "@frog-jump/rivers";
import { Command, InvalidArgumentError, Option } from "commander";
import { OPS, type Op } from "./results.js";
import { UsageError, unknownName } from "./usage-error.js";

export interface Options {
  readonly solver?: string[];
  readonly family?: string[];
  readonly size?: number[];
  readonly input?: string[];
  readonly op: Op;
  readonly seed: number;
  readonly timeout: number;
  readonly full?: true;
  readonly list?: true;
  readonly json?: string;
  readonly markdown?: string;
  readonly plot?: string;
  readonly from?: string;
  readonly compare?: string;
}

const MEASURING = ["solver", "family", "size", "input", "op", "seed", "timeout", "full"];

/** Throws a `UsageError`, or a `CommanderError` once it has printed the help. */
export function parseOptions(args: string[]): Options {
  const command = new Command("pnpm bench")
    .description("Times the strategies on hard rivers. Lists are comma-separated or repeated.")
    .option(
      "--solver <names>",
      "strategies, baselines or paths of modules (default: all); map-of-sets always runs",
      listOf(String),
    )
    .option("--family <names>", "river families (default: all)", listOf(String))
    .option(
      "--size <counts>",
      "stones per river, such as 500, 20k or 1m (default: 2k,20k)",
      listOf(toSize),
    )
    .addOption(new Option("--full", "sizes from 100 to 1,000,000").conflicts("size"))
    .option(
      "--input <file>",
      "your own stones, in place of the families; repeatable",
      (file, files: string[] = []) => [...files, file],
    )
    .addOption(new Option("--op <op>", "the method to time").choices(OPS).default(OPS[0]))
    .option("--seed <number>", "for the random families", toSeed, 1)
    .option("--timeout <seconds>", "the limit for one call", toSeconds, 10)
    .option("--json <file>", "save the results")
    .option("--markdown <file>", "save the table")
    .option("--plot <file>", "save an SVG of time against size")
    .addOption(
      new Option("--from <file>", "show saved results, without measuring").conflicts(MEASURING),
    )
    .option("--compare <file>", "show the change from saved results")
    .option("--list", "list the solvers and families")
    .allowUnknownOption()
    .allowExcessArguments()
    .configureOutput({ outputError: () => {} })
    .exitOverride((error) => {
      throw error.exitCode === 0 ? error : new UsageError(error.message.replace("error: ", ""));
    });
  // pnpm passes on the `--` that people put before a script's arguments.
  command.parse(
    args.filter((arg) => arg !== "--"),
    { from: "user" },
  );
  const [unknown] = command.args;
  if (unknown === undefined) return command.opts();
  throw unknownName("option", unknown, [...command.options.map(({ long }) => long!), "--help"]);
}

function listOf<T>(parse: (item: string) => T) {
  return (text: string, earlier: T[] = []) => [
    ...new Set([...earlier, ...text.split(",").map((item) => parse(item.trim()))]),
  ];
}

function toSize(text: string): number {
  const size = Number(text.replaceAll("_", "").replace(/k$/i, "e3").replace(/m$/i, "e6"));
  if (Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_STONES) return size;
  throw new InvalidArgumentError(`Use ${MIN_SIZE} to ${MAX_STONES}, written as 20000 or 20k.`);
}

function toSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 32) return Number(text);
  throw new InvalidArgumentError(`Use a whole number from 0 to ${2 ** 32 - 1}.`);
}

function toSeconds(text: string): number {
  const seconds = Number(text.replace(/ms$/, "e-3").replace(/s$/, ""));
  if (seconds >= 0.05 && seconds <= 86_400) return seconds;
  throw new InvalidArgumentError("Use 0.05 to 86400 seconds.");
}
