import { LIMITS, type Limits } from "@frog-jump/oracle";
import { parse, toSeconds, UsageError } from "@frog-jump/terminal";
import { Command, Option } from "commander";

const HELP = `
A command reads a river per line as a JSON array, and prints true or false for each.
Files are confined by bubblewrap. Without it, one named file runs with your rights, and a folder or
several files need --trust. A command always runs with your rights.

Exit status: 0 for a pass, 1 for a failure, 2 if the solution cannot be loaded or compiled.
For several files or a folder: 0 if all pass, 1 if not, and 2 for a fault of this machine.`;

export const DEFAULT_TIMEOUT = 10;

export interface Options {
  /** Files and folders. There are none if there is a command. */
  readonly paths: string[];
  readonly command?: string;
  readonly limits: Limits;
  readonly thorough?: boolean;
  readonly input?: string;
  readonly counted?: boolean;
  readonly field?: string;
  readonly timeout: number;
  readonly format: "text" | "json" | "csv";
  readonly feedback?: string;
  readonly trust?: boolean;
}

export function parseOptions(args: string[]): Options {
  const command = new Command("frog-jump judge")
    .description("Tests solutions as they were saved, and shows a short river that each fails on.")
    .argument(
      "[paths...]",
      "files of JavaScript, TypeScript, Python, C++ or Java, or folders of them",
    )
    .option("--command <line>", "a shell command, for any other language")
    .addOption(
      new Option(
        "--limits <limits>",
        "leetcode: 2 to 2,000 stones from 0; full: any that fit an int",
      )
        .choices(LIMITS)
        .default(LIMITS[0]),
    )
    .option("--thorough", "go on with ten times the fragile rivers, for about a minute")
    .addOption(
      new Option("--input <file>", "try your own rivers, in place of ours").conflicts("thorough"),
    )
    .option("--counted", "in that file, each river is a count and then its stones")
    .option("--field <name>", "in that file, the column, member or label that holds the rivers")
    .option(
      "--timeout <seconds>",
      "the limit for one river; over 10, it raises the 3 minutes for all of them in proportion",
      toSeconds,
      DEFAULT_TIMEOUT,
    )
    .addOption(
      new Option("--format <format>", "json has the whole river; csv is for a spreadsheet")
        .choices(["text", "json", "csv"])
        .default("text"),
    )
    .addOption(
      new Option(
        "--feedback <folder>",
        "write each file's verdict in full, to a new or empty folder",
      ).conflicts("command"),
    )
    .option("--trust", "run the files with your own rights, in no sandbox")
    .addHelpText("after", HELP);
  const options = parse(command, args).opts<Options>();
  const paths = command.args.filter(Boolean);
  if (!paths[0] === !options.command?.trim())
    throw new UsageError("give one solution or more, as files or folders, or else --command.");
  return { ...options, paths };
}
