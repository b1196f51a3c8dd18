// The stones that a user gave a program: a file after --input, standard input, or arguments.
import { existsSync } from "node:fs";
import { LimitError, UsageError, userPath, warn } from "@frog-jump/terminal";
import type { Listing } from "./block.js";
import { readText, type Source } from "./decode.js";
import { ReadError, worded } from "./error.js";
import { Reader, type ReadOptions } from "./reader.js";

export { readText };

export const REMEDIES = {
  NO_STONES:
    'Write them as 0, 1, 3. Only a label may stand before the first stone on its line: end it with ":". If they are in a column or a member, name it with --field NAME.',
  WHICH_NAME: "To say which is the river, use --field NAME.",
  MAY_BE_TABLE:
    "If it is a table, part its cells with plain commas, semicolons or tabs, under a header in the first 100 lines, and name the column with --field NAME.",
  MAY_BE_COUNT: "If the first number is a count, use --counted.",
};

/** What the user's flags say of the input. */
export type InputFlags = Pick<ReadOptions, "counted" | "field">;

export interface Input {
  /** What messages call it. */
  readonly name: string;
  /**
   * The rivers, some at a time, since waiting for each would take longer than solving it. At the
   * first bad river this throws a `UsageError`, or a `LimitError`, that names the input.
   */
  readonly batches: AsyncIterable<Listing[]>;
  /** Tells the user something about it, on standard error. */
  note(text: string): void;
}

/** The file `-` is standard input. */
export function openInput(
  program: string,
  given: string | { readonly typed: string },
  { counted, field }: InputFlags,
): Input {
  const typed = typeof given === "string" ? undefined : given.typed;
  const name = typeof given !== "string" ? "arguments" : given === "-" ? "standard input" : given;
  const note = (text: string) => warn(`${program}: ${name}: ${text}`);

  async function* batches(): AsyncGenerator<Listing[]> {
    try {
      const pieces = typed === undefined ? readText(sourceOf(given as string)) : [typed];
      yield* readBatches(pieces, { counted, field, note, typed: typed !== undefined });
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      const isFile = typed?.trim() && existsSync(userPath(typed));
      const why = isFile
        ? `to read the file ${typed}, put --input before it.`
        : worded(error, REMEDIES);
      throw new (error.code === "TOO_LARGE" ? LimitError : UsageError)(`${name}: ${why}`);
    }
  }
  return { name, batches: batches(), note };
}

/** The rivers before a bad one come out first. */
export async function* readBatches(
  pieces: AsyncIterable<string> | string[],
  options: ReadOptions,
): AsyncGenerator<Listing[]> {
  const reader = new Reader(options);
  const batch: Listing[] = [];
  try {
    for await (const piece of pieces) {
      for (const river of reader.read(piece)) batch.push(river);
      yield batch.splice(0);
    }
    for (const river of reader.end()) batch.push(river);
  } finally {
    if (batch.length > 0) yield batch;
  }
}

function sourceOf(file: string): Source {
  return file === "-" ? process.stdin : userPath(file);
}
