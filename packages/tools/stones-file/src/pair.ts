// An innermost pair of brackets, and what it turns out to be.
import { ReadError, TooLargeError } from "./error.js";
import type { List, Listing } from "./list.js";
import { notANumber } from "./number.js";
import type { Passed } from "./report.js";
import { type Pair, standingOf } from "./standing.js";
import type { Token } from "./token.js";

export const CLOSERS: Record<string, string> = { "[": "]", "{": "}", "(": ")" };

/** A `slight` river is one stone in code, as in `new Set([0])`. Rivers in comments outrank it. */
export type Found = Listing & { readonly slight?: boolean };

/** A pair as it is read. It keeps its first fault, until its end shows whether it is a list at all. */
export interface OpenPair extends Pair {
  first?: Token;
  digits: number;
  list?: List;
  fault?: ReadError;
}

export function attempt(pair: OpenPair, step: () => void): void {
  try {
    if (!pair.fault) step();
  } catch (error) {
    if (!(error instanceof ReadError) || error instanceof TooLargeError) throw error;
    pair.fault = error;
  }
}

export function cutShort(opener: Token): ReadError {
  return new ReadError(
    `this list has no closing ${CLOSERS[opener.text]}: is it cut short?`,
    opener,
  );
}

/** The invariant: a pair with a digit in it is a river, an error, or passed over. */
export function meaningOf(pair: OpenPair, end: Token): Found | ReadError | Passed {
  const { opener, list, first, digits } = pair;
  const standing = standingOf(pair, end);
  const passed = { line: pair.fault?.line ?? opener.line, numbers: digits };
  if (standing.is === "mark") return { ...passed, numbers: 0, what: "a time or a count" };
  if (standing.is === "other") return { ...passed, what: standing.what };
  attempt(pair, () => {
    if (!list) throw notANumber(first!);
    if (end.kind === "newline") throw cutShort(opener);
    if (end.text !== CLOSERS[opener.text]) throw notANumber(end, "is the list before it closed?");
    list.checkOrder();
  });
  const { fault } = pair;
  const river = fault ? undefined : { stones: list!.stones, line: opener.line };
  if (standing.is === "last resort") return { ...passed, what: standing.what, lastResort: river };
  if (river) return standing.is === "slight" ? { ...river, slight: true } : river;
  return standing.is === "sure" ? fault! : { ...passed, what: `a fault at ${fault!.message}` };
}
