import { MAX_STONES } from "@frog-jump/core-types";
import { type Family, families, MIN_SIZE } from "@frog-jump/rivers";
import { type Command, InvalidArgumentError } from "commander";
import { stdout } from "./stdout.js";
import { UsageError, unknownName } from "./usage-error.js";

/** Throws a `UsageError`, or a `CommanderError` once it has printed the help or the version. */
export function parse(command: Command, args: string[]): Command {
  const flags = [...command.options.map(({ long }) => long), "--help"].join(", ");
  command.configureOutput({ writeOut: (text) => stdout.write(text), outputError: () => {} });
  command.exitOverride((error) => {
    if (error.exitCode === 0) throw error;
    const message = error.message.replace("error: ", "").replace("\n(", " (");
    const unknown = error.code === "commander.unknownOption";
    throw new UsageError(unknown ? `${message}; the options are ${flags}` : message);
  });
  // pnpm passes on the `--` that people put before a script's arguments.
  return command.parse(
    args.filter((arg) => arg !== "--"),
    { from: "user" },
  );
}

export function listOf<T>(parse: (item: string) => T) {
  return (text: string, earlier: T[] = []) => [
    ...new Set([...earlier, ...text.split(",").map((item) => parse(item.trim()))]),
  ];
}

/** The name of `randomRiver`'s rivers, which stand where a family does, and their sizes. */
export const RANDOM = { name: "random", fewest: 5, most: 100_000 } as const;

/** `others` are the further names that the caller takes, for the message. */
function familyNamed(name: string, others: string[]): Family {
  const family = families.find((family) => family.name === name);
  if (family) return family;
  throw unknownName("family", name, [...families.map((family) => family.name), ...others]);
}

export function toFamily(name: string): Family {
  return familyNamed(name, []);
}

export function toFamilyOrRandom(name: string): Family | typeof RANDOM {
  return name === RANDOM.name ? RANDOM : familyNamed(name, [RANDOM.name]);
}

/** A parser for a number of stones in this range. */
export function sizeIn(fewest: number, most: number) {
  return (text: string): number => {
    const size = Number(text.replaceAll("_", "").replace(/k$/i, "e3").replace(/m$/i, "e6"));
    if (Number.isInteger(size) && size >= fewest && size <= most) return size;
    throw new InvalidArgumentError(`Use ${fewest} to ${most}, written as 20000 or 20k.`);
  };
}

export const toSize = sizeIn(MIN_SIZE, MAX_STONES);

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
