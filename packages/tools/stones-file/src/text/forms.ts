// The forms of a line whose lists are rivers. A line that has a list, and none of these forms, is refused.
import { ANSWER_WORD, rankOf, undressed, votesOn } from "./answers.js";
import { LIST, type Line } from "./lists.js";

/** Only so much text may stand before a line's lists, or after them. */
const LONGEST = 1000;
/** What may stand between lists, or around them. */
const PUNCTUATION = new RegExp(`^[\\s${LIST},;|[\\]{}()]*$`);
/** A bullet, or the number of a line. */
const MARKER = /^\s*(?:[-+>•]|\d+[.):,])?/;
/** Where a label may end: at the brackets around several lists, or at the first of them. */
const OPENERS = /[\s[{(]*$/;

const LIST_MAKER = /(?:\bof|Of|[aA]sList|\b(?:[lL]ist|[aA]rray|Vector|Seq|c))/.source;
/** What follows the name in `stones = `, `stones: number[] = new int[]`, `stones = np.array(` and `stones <- c(`. */
const ASSIGNS = new RegExp(
  `(?:=|<-)\\s*(?:(?:new )?[\\w<>[\\]]*[\\]>]|\\[\\]\\w+|vec!|[\\w.]*${LIST_MAKER})?$`,
  "i",
);
/** What a log puts in brackets: a time, a level, a thread. */
const ASIDES = /\[[^[\]]*\]|\([^()]*\)/g;
const WORDS = /^[\p{L}\p{M}\p{N}\p{So}\s_.,:;#/|@?!>-]*$/u;
/** Words that are no label: a loop, a returned value, stones outside the list, a record's other member. */
const NO_LABEL = [
  /\b(?:in|of|return|yield)\s*$/,
  /(?:^|[\s,;])\d+[\s,;]+\d+[\s,;]*$/,
  /^[\s-]+[a-z_]+:\s*$/,
];
/** After the list: closing brackets, and then a word, another label or the end of a sentence. Not a number, or a sum. */
const REMARK = /^[\s,;)\]}|]*(?:(?:[-=]>|[-:→(])?\s*\p{L}|\/[\p{L} ]+:|[.!?]\s*$)/u;
/** A list in quotes is a whole cell of a table, whatever the other cells hold. */
const QUOTED_CELL = new RegExp(`(?:^|[,;\\t])"${LIST}"(?:[,;\\t]|$)`);

/** A label's parts end at a colon, unless that is in a time, or at an assignment. */
const PARTS = /(?:[^:=<]|:(?=\d))+:?/g;
const WHOLE_NAME = /\p{L}.*(?=:)/u;
const LAST_NAME = /\p{L}[\p{L}\d_]*(?: #?\d+)?(?=\s*$)/u;
const DECLARES = /^(?:const|let|va[lr]) /;

/** A line, cut once into what the forms look at. */
interface Cut {
  readonly line: Line;
  /** The lists' opening brackets. */
  readonly openers: string;
  /** The text before the first list and after the last, and the former without the brackets at its end. */
  readonly before: string;
  readonly after: string;
  readonly label: string;
  /** Whether the label has the river's name. */
  readonly isNamed: boolean;
  /** One number, or round brackets, could be much else. So such a line must leave no doubt. */
  readonly isDoubtful: boolean;
  /** Whether only punctuation, an answer or a remark follows the lists. */
  readonly endsWell: boolean;
}

export type Form = keyof typeof FORMS;

/** The first that fits is the line's. */
const FORMS = {
  cell: ({ line }) => line.lists.length === 1 && QUOTED_CELL.test(line.text),
  alone: (cut) => cut.endsWell && standsAlone(cut.before),
  assignment: (cut) => cut.endsWell && cut.isNamed && ASSIGNS.test(cut.label),
  // NumPy prints `array([0, 1])`.
  printed: (cut) => cut.endsWell && cut.label === "array",
  label: (cut) => cut.endsWell && isLabel(cut),
  test: (cut) => cut.line.lists.length === 1 && isWhole(cut) && hasOneAnswer(cut.line),
} satisfies Record<string, (cut: Cut) => boolean>;

const IN_ORDER = Object.keys(FORMS) as Form[];

export function formOf(line: Line, openers: string, isNamed: boolean): Form | undefined {
  const { text, lists } = line;
  const first = text.indexOf(LIST);
  const last = text.lastIndexOf(LIST);
  if (first > LONGEST || text.length - last > LONGEST) return undefined;
  // `(3,)` is a shape or a length as often as it is a river.
  if (lists.some((list, at) => list.isSingle && openers[at] === "(")) return undefined;
  if (!PUNCTUATION.test(undressed(text.slice(first, last)).replace(ANSWER_WORD, "")))
    return undefined;
  const before = undressed(text.slice(0, first));
  const after = undressed(text.slice(last + 1));
  const isDoubtful = (lists.length === 1 && lists[0]!.isSingle) || openers.includes("(");
  const cut = {
    line,
    openers,
    before,
    after,
    label: before.replace(OPENERS, ""),
    isNamed,
    endsWell:
      PUNCTUATION.test(after.replace(ANSWER_WORD, "")) || (!isDoubtful && REMARK.test(after)),
    isDoubtful,
  };
  return IN_ORDER.find((form) => FORMS[form](cut));
}

/** The names in the text before a list. `Input: int[] stones =` has `Input` and `stones`. */
export function namesIn(before: string): string[] {
  const label = undressed(before.slice(-LONGEST)).replace(ASIDES, " ").replace(MARKER, "");
  // A part that ends in a colon is a name as a whole. Any other may have a type, or a log's prefix, before the name.
  const names: string[] = [];
  for (const [part] of label.replace(OPENERS, "").matchAll(PARTS)) {
    const [name] = (part.endsWith(":") ? WHOLE_NAME : LAST_NAME).exec(part) ?? [];
    if (name) names.push(name.replace(DECLARES, "").trim());
  }
  return names;
}

function standsAlone(before: string): boolean {
  return PUNCTUATION.test(before.replace(MARKER, "").replace(ANSWER_WORD, ""));
}

function isLabel({ before, label, isNamed, isDoubtful }: Cut): boolean {
  // With no space, `a[0, 1]` is a subscript and `f([0, 1])` a call.
  if (/^\w[[{(]*$/.test(before.slice(label.length - 1).replace(/\s+$/, " "))) return false;
  if (isDoubtful && !label.endsWith(":")) return false;
  const words = label.replace(ASIDES, " ").replace(/^\s*\{/, "");
  const isOfAnswer = rankOf(words.replace(":", "").trim()) !== undefined;
  const isOther = isOfAnswer || NO_LABEL.some((pattern) => pattern.test(words));
  return WORDS.test(words) && (!isOther || (isNamed && label.endsWith(":")));
}

/** False if the list is part of a sum, a subscript, or the arguments of a call. */
function isWhole({ before, after, openers }: Cut): boolean {
  if (/\+\s*$/.test(before) || !/^(?:\s*(?:$|[,;:|)\]}→]|->|=)|\s+\p{L})/u.test(after))
    return false;
  if (openers === "{" || !/[\w\])]$/.test(before)) return true;
  return openers === "(" && new RegExp(`${LIST_MAKER}$`).test(before);
}

function hasOneAnswer(line: Line): boolean {
  const words = `${line.text} ${line.remark}`.match(/tru(?:e|thy)|fals[ey]/gi) ?? [];
  const votes = votesOn(line);
  return votes.length === 1 && (words.length === 1 || line.remark !== "");
}
