// How sure it is that a pair of brackets holds a river, from what is in it and what stands around it.
import { quote } from "./error.js";
import { beforeOf, restOf, type Token } from "./token.js";

export interface Pair {
  readonly opener: Token;
  /** True if nothing but data has come before it. */
  readonly inData: boolean;
  /** True if it comes before the list that made this a text of brackets. */
  readonly inPreamble: boolean;
  /** Its first item, and how many of its items have a digit. */
  readonly first?: Token;
  readonly digits: number;
  /** Its numbers, if it starts with one. */
  readonly list?: { readonly stones: readonly number[] };
}

export type Standing =
  /** A fault in a sure one is an error. Either of the others is then passed over. */
  | { readonly is: "sure" | "likely" | "slight" }
  /** A time, a count or a tag such as `[pid 12]`, at the head of a log's line. */
  | { readonly is: "mark" }
  /** It is passed over. A last resort is a river if the text has nothing else. */
  | { readonly is: "other" | "last resort"; readonly what: string };

/** `09:41`, `2025-01-09`, `9/1/25`: when something happened. */
export const STAMP = /^\s*(?:\d{1,2}:\d\d|\d{1,4}[-/.](?:\d{1,2}|\p{L}{3})[-/.]\d{1,4})/u;
/** From an opener on, the other marks of a log: `[3/7]`, `[50%]`, and `[12.345]` before a message. */
const PROGRESS = /^.\s*\d+(?:\s*\/\s*\d+\s*[\])]|%|\.\d*[1-9]\d*\w{0,2}\] *\S)/;
/** From an opener on: `(2025)`, `(5 stones)`. */
const ASIDE = /^\(\s*[^\s,;]+\s*\)|^.\s*\d+\s+\p{L}{2}/u;
/** `List.of`, `np.array`, `canCross`; but not `np.arange` or `seq`. */
const TAKES_STONES = /list|array|vec|cross|stones|(^|\.)of$|^c$/i;
const MAKES_RANGE = /range|linspace|iota|^seq$/i;
/** What a solution calls with a stone and a jump. */
const TAKES_STATE = /dfs|bfs|helper|search|recur|jump|solve|memo|^(dp|go|f)$|\.(append|push|add)/i;
/** Before an opener, and from a closer on: `… + [5, 8]`, `[0, 1] + …`, `[0, 1] * 2`. */
const ADDED = /(?:[\w\])][ \t]*\+|[\])][ \t]*(?:\+\+|\.concat\()|\d[ \t]*\*)\s*$/;
const ADDED_TO = /^.\s*(?:\+|\.concat\(|\*\s*\d|\*\s+\w)/;
/** From a closer on: `[403] Frog Jump`, `[1]: a`, `[0] => 0`, but not `[0] true`. */
const GOES_ON = /^.[\s.:=>(-]*(?!true|false|output|expected|answer)[\p{L}\d]/iu;
/** From a closer on: `[5] trivial`, but not the footnote `[1] see above`. */
const SMALL_REMARK = /^. +(?!see|http|www)\p{Ll}/u;
const HAS_ANSWER = /true|false/i;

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

/** True if a title could have these brackets, so that they do not show what kind of text this is. */
export function mayBeInTitle(opener: Token): boolean {
  return (
    isInTitle(opener) || Boolean(nameOf(opener)) || isLogMark(opener) || ASIDE.test(restOf(opener))
  );
}

export function isLogMark(opener: Token): boolean {
  const text = restOf(opener);
  return STAMP.test(text.slice(1)) || PROGRESS.test(text);
}

export function standingOf(pair: Pair, end: Token): Standing {
  const { opener, list, inPreamble } = pair;
  const count = list?.stones.length ?? 0;
  const after = restOf(end);
  const isNamedRiver = count > 2 && /^(river|stones)$/i.test(opener.previous.text);
  const isRange = count === 2 && /^range$/i.test(opener.previous.text);
  if ((inPreamble || isRange) && isInTitle(opener) && !isNamedRiver && !HAS_ANSWER.test(after))
    return { is: "other", what: "a title" };
  const isTag = !list && /^\S\p{L}{2,} /u.test(restOf(opener)) && /^. +[[{(]/.test(after);
  if (isTag || (count < 2 && isLogMark(opener))) return { is: "mark" };
  if (
    ADDED.test(beforeOf(opener)) ||
    ADDED_TO.test(after) ||
    (count === 1 && /^.\s*\*\w\b/.test(after))
  )
    return { is: "other", what: "code that makes a list" };
  const name = nameOf(opener);
  if (name) return ofNamed(opener, name, count, after);
  const round = opener.text === "(";
  if (count > 1) return { is: round && !opener.leads ? "likely" : "sure" };
  return round ? ofOneInRound(pair, after) : ofOne(pair, after);
}

/** A call or a subscript. With two numbers it is often a stone and a jump, or a row and a column. */
function ofNamed(opener: Token, name: string, count: number, after: string): Standing {
  const what = `${quote(name + opener.text)}, which is ${opener.text === "(" ? "a call" : "a subscript"}`;
  if (count < 2 || MAKES_RANGE.test(name)) return { is: "other", what };
  if (TAKES_STONES.test(name)) return { is: "sure" };
  if (count > 2) return { is: "likely" };
  const line = /.*$/.exec(beforeOf(opener))![0];
  const inCode =
    /^\s|[=(]|\b(if|return)\b/.test(line) || /^.\s*=[^=>]/.test(after) || TAKES_STATE.test(name);
  const isTest = /assert|expect/i.test(line) && HAS_ANSWER.test(line + after);
  return !inCode || isTest ? { is: "likely" } : { is: "last resort", what };
}

/** Accountants write -3 as `(3)`, and a browser's console puts `(5)` before five items. */
function ofOneInRound({ opener, list }: Pair, after: string): Standing {
  const what = "a number in round brackets, which could be a negative number";
  const isValue = opener.leads || opener.previous.kind === "sign";
  if (!list || !isValue || /^.\s*[[{]/.test(after)) return { is: "other", what };
  if (list.stones[0] === 0) return opener.leads ? ofZero(after) : ofLone(opener, after);
  return GOES_ON.test(after) ? { is: "other", what } : { is: "last resort", what };
}

/** Brackets with one number, or with none but some digits. */
function ofOne({ opener, inData, list, first, digits }: Pair, after: string): Standing {
  if (opener.text === "[" && opener.previous.text === "]" && !opener.gap && !opener.leads)
    return { is: "other", what: "a subscript" };
  if (isInTitle(opener)) return { is: "other", what: "a remark" };
  if (list?.stones[0] === 0 && GOES_ON.test(after)) return ofZero(after);
  if (GOES_ON.test(after) && !(list && SMALL_REMARK.test(after)))
    return { is: "other", what: "a remark" };
  // A first stone such as `O` or `1_000` is a mistake.
  const isMistake =
    !list && (/^[OoIl]$/.test(first!.text) || (digits > 1 && /^\d/.test(first!.text)));
  if ((list || !first!.quoted) && (inData || isMistake)) return { is: "sure" };
  return ofLone(opener, after);
}

/** One stone with no label and no answer is as likely to be a solution's `seen = [0]`. */
function ofLone(opener: Token, after: string): Standing {
  const isLabelled = /(stones|river|input)\W*$|:\s*$/i.test(beforeOf(opener));
  return { is: opener.leads || isLabelled || HAS_ANSWER.test(after) ? "likely" : "slight" };
}

/** No footnote has the number 0, but an index does: `[0] => 5`. */
function ofZero(after: string): Standing {
  const isIndex = /^.\s*(?:[.:=>]|\d+(?!\d| \p{L}))/u.test(after) && GOES_ON.test(after);
  return isIndex ? { is: "other", what: "an index" } : { is: "likely" };
}
