// The stones that a user gave a program: a file after --input, standard input, or arguments.
import { existsSync } from "node:fs";
import { LimitError, UsageError, userPath, warn } from "@frog-jump/shell";
import { ReadError, TooLargeError } from "./error.js";
import type { Listing } from "./list.js";
import { readRivers } from "./read.js";

export interface Input {
  /** What messages call it. */
  readonly name: string;
  /** At the first bad river this throws a `UsageError`, or a `LimitError`, that names the input. */
  readonly rivers: AsyncIterable<Listing>;
  /** Tells the user something about it, on standard error. */
  note(text: string): void;
}

/** The file `-` is standard input. */
export function openInput(
  program: string,
  given: string | { readonly typed: string },
  counted?: boolean,
): Input {
  const { name, source } = locate(given);
  const note = (text: string) => warn(`${program}: ${name}: ${text}`);

  async function* rivers(): AsyncGenerator<Listing> {
    try {
      yield* readRivers(source, { counted, note });
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      const typed = typeof given === "string" ? "" : given.typed;
      const isFile = typed.trim() && existsSync(userPath(typed));
      const why = isFile ? `to read the file ${typed}, put --input before it.` : error.message;
      throw new (error instanceof TooLargeError ? LimitError : UsageError)(`${name}: ${why}`);
    }
  }
  return { name, rivers: rivers(), note };
}

function locate(given: string | { readonly typed: string }) {
  if (typeof given !== "string") return { name: "arguments", source: given };
  if (given === "-") return { name: "standard input", source: process.stdin };
  return { name: given, source: userPath(given) };
}
