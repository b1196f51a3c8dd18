import { type Command, InvalidArgumentError } from "commander";
import { stdout } from "./stdout.js";
import { UsageError, unknownName } from "./usage-error.js";
import { isOurScript } from "./user-path.js";

/** Throws a `UsageError`, or a `CommanderError` once it has printed the help or the version. */
export function parse(command: Command, args: string[]): Command {
  const flags = [...command.options.map(({ long }) => long), "--help"];
  command.configureOutput({ writeOut: (text) => stdout.write(text), outputError: () => {} });
  command.exitOverride((error) => {
    if (error.exitCode === 0) throw error;
    const message = error.message.replace("error: ", "").replace("\n(", " (");
    const unknown = error.code === "commander.unknownOption";
    throw new UsageError(unknown ? `${message}; the options are ${flags.join(", ")}` : message);
  });
  // pnpm passes on the `--` that people put before a script's options. Any other ends the options.
  const isHabit = isOurScript() && args[0] === "--" && flags.includes(args[1]?.split("=")[0] ?? "");
  return command.parse(args.slice(isHabit ? 1 : 0), { from: "user" });
}

export function listOf<T>(parse: (item: string) => T) {
  return (text: string, earlier: T[] = []) => [
    ...new Set([...earlier, ...text.split(",").map((item) => parse(item.trim()))]),
  ];
}

/** A parser that picks one of these by its name. `kind` is what they are, for the message. */
export function oneOf<T extends { readonly name: string }>(kind: string, choices: readonly T[]) {
  return (name: string): T => {
    const chosen = choices.find((choice) => choice.name === name);
    if (chosen) return chosen;
    throw unknownName(
      kind,
      name,
      choices.map((choice) => choice.name),
    );
  };
}

/** A parser for a count in this range. */
export function countIn(fewest: number, most: number) {
  return (text: string): number => {
    const size = Number(text.replaceAll("_", "").replace(/k$/i, "e3").replace(/m$/i, "e6"));
    if (Number.isInteger(size) && size >= fewest && size <= most) return size;
    throw new InvalidArgumentError(`Use ${fewest} to ${most}, written as 20000 or 20k.`);
  };
}

export function toSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 32) return Number(text);
  throw new InvalidArgumentError(`Use a whole number from 0 to ${2 ** 32 - 1}.`);
}

function secondsIn(text: string): number {
  return Number(text.replace(/ms$/, "e-3").replace(/s$/, ""));
}

/** Seconds for a call that stops itself, which can be any. */
export function toDeadline(text: string): number {
  const seconds = secondsIn(text);
  if (seconds > 0) return seconds;
  throw new InvalidArgumentError("Use a positive number of seconds, such as 2 or 0.5.");
}

/** Seconds to wait for another process. */
export function toSeconds(text: string): number {
  const seconds = secondsIn(text);
  if (seconds >= 0.05 && seconds <= 86_400) return seconds;
  throw new InvalidArgumentError("Use 0.05 to 86400 seconds.");
}
