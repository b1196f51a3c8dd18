// Decides, once, whether a text is a bare list or has its lists in brackets.
import { ReadError } from "./error.js";
import { isEnumerator, isInTitle, nameOf } from "./pair.js";
import type { Token } from "./token.js";
import type { Tokens } from "./tokens.js";

/** No decision waits for more characters than this, so memory stays flat. */
export const PATIENCE = 65_536;
/** So that an endless stream of words is refused. */
const MOST_WORDS = 100_000;

/**
 * "bare" at a line of numbers alone; or the offset of the first list that is no part of a title.
 * It puts back the tokens that it has looked at, but for the start of a long preamble.
 */
export async function choose(tokens: Tokens): Promise<"bare" | number> {
  const seen: Token[] = [];
  const decide = (choice: "bare" | number) => {
    tokens.putBack(seen);
    return choice;
  };
  let [words, run, longestRow, lists, due] = [0, 0, 0, 0, Infinity];
  let opener: Token | undefined;
  /** True from an opener to its first item, and then while it holds numbers. */
  let inside = false;
  for await (const token of tokens) {
    const { kind, leads, offset } = token;
    seen.push(token);
    if (kind === "word" && ++words > MOST_WORDS)
      throw new ReadError(`there are no stones in the first ${MOST_WORDS} words, the limit.`);
    if (kind === "number" && inside) {
      if (!isInTitle(opener!) && !nameOf(opener!)) return decide(opener!.offset);
      lists++;
    } else if (kind === "number" && !isEnumerator(token)) {
      run++;
    } else if (kind !== "separator" && kind !== "comment") {
      if (kind === "newline" && run > 0 && leads) return decide("bare");
      if (kind === "newline" || leads) longestRow = Math.max(longestRow, run);
      if (kind !== "newline") inside = kind === "open";
      if (kind === "open") opener = token;
      run = 0;
    }
    if (run > 64 && leads) return decide("bare");
    if (lists > 0 || longestRow > 1 || run > 64) due = Math.min(due, offset + PATIENCE);
    if (offset > due) return decide(Math.max(longestRow, run) > 2 ? "bare" : 0);
    if (due === Infinity && seen.length > 2 * PATIENCE) seen.splice(0, PATIENCE);
  }
  // A row with a label is a bare list, and so is a text with no brackets, for the sake of its error.
  return decide(longestRow > (lists > 0 ? 2 : 1) || !opener ? "bare" : 0);
}
