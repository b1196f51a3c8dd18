// Which brackets in a text are a river. A list of two or more numbers in [ ] or { } is one. A shorter
// list, or one in ( ), is one only where it stands alone on its line, after a label, or with an answer.
import { ambiguous, type Place, quote, ReadError } from "../error.js";
import { RIVER, votesIn } from "./answers.js";

export const CLOSERS: Record<string, string> = { "[": "]", "{": "}", "(": ")" };

/** A list of numbers, in a line that has `RIVER` in place of each. */
export interface Candidate {
  readonly opener: string;
  readonly inside: string;
  readonly size: number;
  /** The text on either side, as far as it matters. */
  readonly before: string;
  readonly after: string;
  readonly line: Setting;
}

/** What holds for a whole line. */
export class Setting {
  private readonly text: string;
  private known?: { isBare: boolean; hasAnswer: boolean; isTest: boolean };

  constructor(text: string) {
    this.text = text;
  }

  get facts() {
    const { text } = this;
    this.known ??= {
      isBare: BARE.test(text.replace(/\b(?:true|false)\b/gi, "")),
      hasAnswer: text.length < 1000 && votesIn(text).length > 0,
      isTest: /assert|can_?cross\(|stones\w*\s*=/i.test(text),
    };
    return this.known;
  }
}

/** Only lists and punctuation, perhaps after a line's number. */
const BARE = new RegExp(`^(?:\\s*\\d+[.):,]\\s*)?[\\s${RIVER},;|"\`*+>[\\]{}()-]*$`);
const LABEL =
  /(?:\b(?:stones?|positions?|input|river|case|test|example)[\w ]{0,12}|输入|石头|^\w+|^[\p{L}\d ]+(?=:))["*]*\s*[:=][\s"`*]*$|can_?cross\([\w[\]<>! =]*$/iu;
/** A line's number, a bullet, or a log's marks in brackets. */
const ONLY_MARKS = /^(?:\[[^[\]]*\]|[^\p{L}[\]{}(),=])*$/u;
const AFTER_BRACKET = new RegExp(`[\\])${RIVER}]$`);
const SET_CODE_ASIDE = 'put a river in [ ] after a space, and "# " before other code';
const LOOP = /\bfor\b.*\s(?:in|of|:)\s*$/;
const MAKES_LIST = /(?:\.of|Of|[aA]sList|\b(?:List|Array|Vector|Seq|array|c))$/;
const MAKES_RANGE = /(?:range|linspace|\bArray)$/;
const GOES_ON = /^\s*(?:\+(?:\s|$|[\w[])|\*\s*\d|\* \w|\.(?:concat|map|filter|slice)\()/;
const WENT_BEFORE = new RegExp(`[\\w)${RIVER}]\\s*\\+\\s*$`);

/** Throws `ReadError` where it may or may not be one, or is only a part of one. */
export function isRiver(candidate: Candidate, place: () => Place): boolean {
  const { opener, size, before, after, line } = candidate;
  if (before === "" && after === "") return true;
  if (LOOP.test(before)) return false;
  const isRange =
    opener === "(" && MAKES_RANGE.test(before) && (size === 1 || !MAKES_LIST.test(before));
  if (!(isRange ? line.facts.isTest : counts(candidate, place))) return false;
  if (!isRange && !GOES_ON.test(after) && !WENT_BEFORE.test(before)) return true;
  throw new ReadError("this is code that makes a list: write the stones out.", place());
}

function counts(candidate: Candidate, place: () => Place): boolean {
  const { opener, inside, size, before, after, line } = candidate;
  const doubt = (other: string, remedy: string) =>
    ambiguous(quote(opener + inside + CLOSERS[opener]), ["a river", other], remedy, place());
  const followsName = opener !== "{" && /\w$/.test(before);
  if (opener !== "(" && size > 1) {
    if (followsName && size === 2) throw doubt("a subscript", SET_CODE_ASIDE);
    return true;
  }
  if (opener === "(" && MAKES_LIST.test(before)) return size > 1 || line.facts.hasAnswer;
  if (followsName || (opener === "[" && AFTER_BRACKET.test(before))) {
    if (size > 2 && ascends(inside)) throw doubt("the arguments of a call", SET_CODE_ASIDE);
    return false;
  }
  // A length or a time before a list: `(5)`, `[12.345]`.
  if (size === 1 && after.includes(RIVER) && (opener === "(" ? /\d$/ : /\./).test(inside))
    return false;
  if (line.facts.isBare || LABEL.test(before) || (size > 2 && /[:=]\s*$/.test(before))) return true;

  const startsLine = ONLY_MARKS.test(before);
  if (line.facts.hasAnswer) return opener !== "(" || size > 1 || startsLine;
  if (startsLine && (inside === "0" || size > 1) && !/[\p{L}\d]/u.test(after)) return true;
  if (startsLine && inside === "0") throw doubt("a line's number", "put it alone on its line");
  if (size > 2 && (startsLine || /[(,[]\s*$/.test(before)) && ascends(inside))
    throw doubt("other numbers", SET_CODE_ASIDE);
  return false;
}

function ascends(inside: string): boolean {
  const [first, second, third] = inside
    .trim()
    .split(/[\s,;]+/, 3)
    .map(Number);
  return first! < second! && second! < third!;
}
