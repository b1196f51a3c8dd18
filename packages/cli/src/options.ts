import { solver as bfs } from "@frog-jump/bfs";
import { solver as bitsetDp } from "@frog-jump/bitset-dp";
import type { Solver } from "@frog-jump/core-types";
import { solver as memoDfs } from "@frog-jump/memo-dfs";
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };

const solvers = [bitsetDp, memoDfs, bfs];

export interface Options {
  /** The stones that were given as arguments, if any. */
  readonly typed: string | undefined;
  readonly input: string | undefined;
  readonly solver: Solver;
  readonly format: "text" | "json" | "bit";
  readonly maxMemory: number | undefined;
}

/** Throws a `CommanderError` once it has printed the help, the version or a usage error. */
export function parseOptions(args: string[], stdinIsTerminal: boolean): Options {
  const command: Command = new Command("frog-jump")
    .description(
      "Can a frog cross the river? Its first jump is 1; after a jump of k, the next is k-1, k or k+1.",
    )
    .argument("[stones...]", "ascending positions; without them, --input or standard input is read")
    .option("--input <file>", "read the stones from a file; - is standard input", once)
    .addOption(
      new Option("--solver <name>", "the strategy")
        .choices(solvers.map(({ name }) => name))
        .default(bitsetDp.name),
    )
    .addOption(
      new Option("--format <format>", "json is the full outcome; bit is 1 or 0")
        .choices(["text", "json", "bit"])
        .default("text"),
    )
    .option("--max-memory <size>", "working memory: bytes, or such as 64MB (default: 1GB)", toBytes)
    .version(manifest.version)
    .addHelpText(
      "after",
      "\nExample:\n  frog-jump 0,1,3,5,6,8,12,17\n\nExit status: 0 for either answer, 2 for bad input or usage, 3 for a limit.",
    )
    // `-3,-2,0` looks like an option, so unknown ones are told from stones below.
    .allowUnknownOption()
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error/, "frog-jump")) })
    .exitOverride();
  // pnpm passes on the `--` that people put before a script's arguments.
  command.parse(
    args.filter((arg) => arg !== "--"),
    { from: "user" },
  );

  const { input, solver, format, maxMemory } = command.opts();
  const typed = command.args.length > 0 ? command.args.join(" ") : undefined;
  const unknown = command.args.find((arg) => /^-[-a-z]/i.test(arg));
  if (unknown) {
    const flags = command.options.map(({ long }) => long).join(", ");
    command.error(`error: unknown option ${unknown}; the options are ${flags}, --help.`);
  }
  if (typed !== undefined && input !== undefined) {
    command.error("error: give the stones as arguments or with --input, not both.");
  }
  if (typed === undefined && input === undefined && stdinIsTerminal) command.help();
  return { typed, input, solver: solvers.find(({ name }) => name === solver)!, format, maxMemory };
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
