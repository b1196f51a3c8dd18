import type { Solver } from "@frog-jump/core-types";
import { parse, toDeadline, UsageError } from "@frog-jump/terminal";
import { Command, InvalidArgumentError, Option } from "commander";

/** For each strategy's name, a function that imports it. */
export type Strategies = Record<string, () => Promise<{ solver: Solver }>>;

export interface Options {
  /** The stones that were given as arguments, if any. */
  readonly typed: string | undefined;
  readonly input?: string;
  readonly solver: () => Promise<Solver>;
  readonly format: "text" | "json" | "bit";
  readonly maxMemory?: number;
  /** In seconds. */
  readonly timeout?: number;
  readonly counted?: boolean;
  readonly field?: string;
  readonly check?: boolean;
  readonly explain?: boolean;
  readonly states?: boolean;
  readonly plot?: string;
}

const DEFAULT_SOLVER = "auto";
/** `-3,-2,0`, which would pass for an option. */
const NEGATIVE = /^-[^-a-z]/i;
/** Put before such an argument, it makes the parser take it for stones. No real argument can hold a NUL. */
const SHIELD = "\0";

const HELP = `
Other commands, each with its own --help:
  frog-jump judge PATH...       test and grade solutions
  frog-jump generate FAMILY     print a random or a hard river, or the judge's tests

Example:
  frog-jump 0,1,3,5,6,8,12,17

Exit status: 0 for either answer, 1 if --check finds a mismatch, 2 for bad input or usage,
3 for a limit.`;

/** Throws a `UsageError`, or a `CommanderError` once it has printed the help or the version. */
export function parseOptions(
  args: string[],
  strategies: Strategies,
  version: string,
  stdinIsTerminal: boolean,
): Options {
  const command: Command = new Command("frog-jump")
    .description(
      "Can a frog cross the river? Its first jump is 1; after a jump of k, the next is k-1, k or k+1.",
    )
    .argument("[stones...]", "ascending positions; without them, --input or standard input is read")
    .option("--input <file>", "read one river or many from a file; - is standard input", once)
    .addOption(
      new Option("--solver <name>", "the strategy")
        .choices(Object.keys(strategies))
        .default(DEFAULT_SOLVER),
    )
    .addOption(
      new Option("--format <format>", "json is the full outcome; bit is 1 or 0")
        .choices(["text", "json", "bit"])
        .default("text"),
    )
    .option("--max-memory <size>", "working memory: bytes, or such as 64MB (default: 1GB)", toBytes)
    .option("--timeout <seconds>", "the limit for all the work on each river", toDeadline)
    .option("--counted", "each river is a count and then its stones")
    .option("--field <name>", "the column, member or label that holds the rivers")
    .option("--check", "fail if an answer that the file states is wrong or missing")
    .option(
      "--explain",
      "say how many routes there are and which stones they use, or what stops the frog",
    )
    .option("--states", "list each stone with the jumps that land on it")
    .option("--plot <file>", "draw the river and its states as an SVG")
    .version(version)
    .addHelpText("after", HELP);
  const takesValue = (flag?: string) =>
    command.options.some(({ long, required }) => required && long === flag);
  parse(
    command,
    args.map((arg, at) => (NEGATIVE.test(arg) && !takesValue(args[at - 1]) ? SHIELD + arg : arg)),
  );

  const options = command.opts<Omit<Options, "solver"> & { solver: string }>();
  const typed = command.args.length > 0 ? command.args.join(" ").replaceAll(SHIELD, "") : undefined;
  if (typed !== undefined && options.input !== undefined) {
    throw new UsageError("give the stones as arguments or with --input, not both.");
  }
  for (const flag of ["explain", "states"] as const) {
    if (options[flag] && options.format === "bit")
      throw new UsageError(`--${flag} needs --format text or json.`);
  }
  if (typed === undefined && options.input === undefined && stdinIsTerminal) command.help();
  const load = async () => {
    const { solver } = await strategies[options.solver]!();
    if (options.timeout === undefined || solver.honoursTimeout) return solver;
    throw new UsageError(
      `--timeout needs a strategy that honours it, and ${options.solver} does not.`,
    );
  };
  return { ...options, typed, solver: load };
}

function once(value: string, previous: string | undefined): string {
  if (previous === undefined) return value;
  throw new InvalidArgumentError("Give one file at a time.");
}

function toBytes(text: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?(?:e\d+)?) ?(?:([kmgt])i?)?b?$/i.exec(text) ?? [];
  const bytes = Number(amount) * 1024 ** ["", "k", "m", "g", "t"].indexOf(unit.toLowerCase());
  if (bytes >= 1) return Math.floor(bytes);
  throw new InvalidArgumentError("Use a positive size, such as 65536, 64MB or 2GB.");
}
