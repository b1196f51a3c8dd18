import { ReadError, TooLargeError } from "./error.js";
import type { Listing } from "./list.js";
import { Reader } from "./reader.js";
import { readText, type Source } from "./text.js";
import { visible } from "./visible.js";

export interface ReadOptions {
  /** Read the contest form: a count and then the stones. */
  readonly counted?: boolean;
  /** Is told what the reader assumed. Show this to the user. */
  note(text: string): void;
}

/**
 * The rivers of a file, a stream or what was `typed` on a command line, as they are read. Throws
 * `ReadError` at the first bad one, rather than guess.
 */
export async function* readRivers(
  source: Source | { readonly typed: string },
  options: ReadOptions,
): AsyncGenerator<Listing> {
  const typed = typeof source === "object" && "typed" in source;
  const rivers: Listing[] = [];
  let count = 0;
  const emit = (river: Listing) => {
    rivers.push(river);
    count++;
  };
  const reader = new Reader({ ...options, typed, emit });
  const clean = visible();
  try {
    // The space keeps a control character among the arguments from being called a binary file.
    if (typed) clean(" ");
    for await (const piece of typed ? [source.typed] : readText(source)) {
      reader.push(clean(piece));
      yield* rivers.splice(0);
    }
    reader.end();
  } catch (thrown) {
    let error = thrown;
    try {
      // What follows an only river may be the rest of it, so that one is not answered.
      if (count > 0 || error instanceof TooLargeError) reader.flush();
    } catch (earlier) {
      error = earlier;
    }
    if (error instanceof ReadError && count > 0)
      error.message = `river ${count + 1}, ${error.message}`;
    yield* rivers;
    throw error;
  }
  yield* rivers;
}
