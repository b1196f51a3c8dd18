// An innermost pair of brackets, and the rules that say whether it is a list of stones.
import { quote, ReadError, TooLargeError } from "./error.js";
import type { List, Listing } from "./list.js";
import { notANumber } from "./number.js";
import type { Passed } from "./report.js";
import { restOf, type Token } from "./token.js";

export const CLOSERS: Record<string, string> = { "[": "]", "{": "}", "(": ")" };
/** `List.of`, `np.array`, `canCross`; but not `np.arange` or `seq`. */
const TAKES_STONES = /list|array|vec|cross|stones|(^|\.)of$|^c$/i;
const MAKES_RANGE = /range|linspace|iota|^seq$/i;
/** After a closer: `[403] Frog Jump`, `[1]: a`, `[0] => 0`, but not `[0] true`. */
const GOES_ON = /^.[\s.:=>(-]*(?!true|false|output|expected|answer)[\p{L}\d]/iu;

export interface Pair {
  readonly opener: Token;
  /** True if nothing but data has come before it. */
  readonly inData: boolean;
  /** Its first item, and how many of its items have a digit. */
  first?: Token;
  digits: number;
  /** Its numbers, if it starts with one, and the first thing that was wrong with them. */
  list?: List;
  fault?: ReadError;
}

/** `1.` or `2)`, which numbers the item that follows it. */
export function isEnumerator(token: Token): boolean {
  return token.previous.kind === "newline" && /^\d+[.)](?!\d)/.test(restOf(token));
}

/** `Range [0, 9]`: after a word and a space. */
export function isInTitle({ leads, previous, gap }: Token): boolean {
  return !leads && previous.kind === "word" && gap !== "";
}

/** What is called or subscripted, as in `List.of(` or `stones[`. */
export function nameOf({ text, previous, gap }: Token): string | undefined {
  const attached = text !== "{" && !gap && previous.kind === "word";
  return attached && /\w(<.*>)?$/.test(previous.text) ? previous.text : undefined;
}

/** Keeps a pair's first fault, until its end shows whether it is a list at all. */
export function attempt(pair: Pair, step: () => void): void {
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
export function meaningOf(pair: Pair, end: Token, isTitle: boolean): Listing | ReadError | Passed {
  const { opener, list, first, digits } = pair;
  const what = isTitle ? "a title" : standing(pair, restOf(end));
  const passed = { line: pair.fault?.line ?? opener.line, numbers: digits, what };
  if (what !== "sure" && what !== "likely") return passed;
  attempt(pair, () => {
    if (!list) throw notANumber(first!);
    if (end.kind === "newline") throw cutShort(opener);
    if (end.text !== CLOSERS[opener.text]) throw notANumber(end, "is the list before it closed?");
    list.checkOrder();
  });
  if (!pair.fault) return { stones: list!.stones, line: opener.line };
  return what === "sure" ? pair.fault : { ...passed, what: `a fault at ${pair.fault.message}` };
}

/** A `sure` pair is a river or an error, and a `likely` one a river if it has no fault. Or else, what it is. */
function standing({ opener, inData, list, first, digits }: Pair, after: string): string {
  const count = list?.stones.length ?? 0;
  const [name, round] = [nameOf(opener), opener.text === "("];
  if (/^.\s*(\+|\*\s*\w)/.test(after)) return "code that makes a list";
  if (name) {
    if (count > 1 && TAKES_STONES.test(name) && !MAKES_RANGE.test(name)) return "sure";
    if (count > 2 && !MAKES_RANGE.test(name)) return "likely";
    return `${quote(name + opener.text)}, which is ${round ? "a call" : "a subscript"}`;
  }
  if (count > 1) return round && !opener.leads ? "likely" : "sure";
  if (round) return "a number in round brackets, which could be a negative number";
  if (isInTitle(opener) || GOES_ON.test(after)) return "a remark";
  if (opener.text === "[" && opener.previous.text === "]" && !opener.leads) return "a subscript";
  // A first stone such as `O` or `1_000` is a mistake.
  const mistake =
    !list && (/^[OoIl]$/.test(first!.text) || (digits > 1 && /^\d/.test(first!.text)));
  return (list || !first!.quoted) && (inData || mistake) ? "sure" : "likely";
}
