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

const NAME = /(?:stones?|positions?|rivers?|inputs?|石头)[_\d]*/.source;
const LIST_MAKER = /(?:\bof|Of|[aA]sList|\b(?:[lL]ist|[aA]rray|Vector|Seq|c))/.source;
/** `stones = `, `int stones[6] = `, `stones: number[] = new int[]`, `stones = np.array(`. */
const ASSIGNMENT = new RegExp(
  `${NAME}(?:\\[\\d*\\])?\\s*(?::[^=]*)?=\\s*(?:(?:new )?[\\w<>[\\]]*[\\]>]|\\[\\]\\w+|vec!|[\\w.]*${LIST_MAKER})?$`,
  "i",
);
/** What a log puts in brackets: a time, a level, a thread. */
const ASIDES = /\[[^[\]]*\]|\([^()]*\)/g;
const WORDS = /^[\p{L}\p{M}\p{N}\p{So}\s_.,:;#/|@?!>-]*$/u;
/** Words that are no label: a loop, a returned value, stones outside the list, a record's other member. */
const NO_LABEL = [
  /\b(?:in|of|return|yield)\s*$/,
  /(?:^|[\s,;])\d+[\s,;]+\d+[\s,;]*$/,
  new RegExp(`^[\\s-]+(?!\\w*${NAME}:)[a-z_]+:\\s*$`),
];
/** After the list: closing brackets, and then a word or the end of a sentence. Not a number, or a sum. */
const REMARK = /^[\s,;)\]}|]*(?:(?:[-=]>|[-:→(])?\s*\p{L}|[.!?]\s*$)/u;
/** A list in quotes is a whole cell of a table, whatever the other cells hold. */
const QUOTED_CELL = new RegExp(`(?:^|[,;\\t])"${LIST}"(?:[,;\\t]|$)`);

/** `openers` are the lists' opening brackets. */
export function isReadable(line: Line, openers: string): boolean {
  const { text, lists } = line;
  const first = text.indexOf(LIST);
  const last = text.lastIndexOf(LIST);
  if (first > LONGEST || text.length - last > LONGEST) return false;
  const before = undressed(text.slice(0, first));
  const after = undressed(text.slice(last + 1));
  const between = undressed(text.slice(first, last)).replace(ANSWER_WORD, "");
  const isSingle = lists.length === 1 && lists[0]!.isSingle;
  const isRound = openers.includes("(");
  // `(3,)` is a shape or a length as often as it is a river.
  if (lists.some((list, at) => list.isSingle && openers[at] === "(")) return false;
  if (!PUNCTUATION.test(between)) return false;
  if (lists.length === 1 && QUOTED_CELL.test(text)) return true;

  // One number, or round brackets, could be much else. So the line must leave no doubt.
  const isDoubtful = isSingle || isRound;
  const hasNoRemark = PUNCTUATION.test(after.replace(ANSWER_WORD, ""));
  const mayFollow = hasNoRemark || (!isDoubtful && REMARK.test(after));
  if (mayFollow && (standsAlone(before) || isLabel(before, isDoubtful))) return true;
  return lists.length === 1 && isWhole(before, after, openers) && hasOneAnswer(line);
}

function standsAlone(before: string): boolean {
  return PUNCTUATION.test(before.replace(MARKER, "").replace(ANSWER_WORD, ""));
}

/** NumPy prints `array([0, 1])`. */
function isLabel(before: string, needsMark: boolean): boolean {
  const label = before.replace(OPENERS, "");
  if (ASSIGNMENT.test(label) || label === "array") return true;
  // With no space, `a[0, 1]` is a subscript and `f([0, 1])` a call.
  if (/^\w[[{(]*$/.test(before.slice(label.length - 1).replace(/\s+$/, " "))) return false;
  if (needsMark && !label.endsWith(":")) return false;
  const words = label.replace(ASIDES, " ").replace(/^\s*\{/, "");
  const isOfAnswer = rankOf(words.replace(":", "").trim()) !== undefined;
  return WORDS.test(words) && !isOfAnswer && !NO_LABEL.some((pattern) => pattern.test(words));
}

/** False if the list is part of a sum, a subscript, or the arguments of a call. */
function isWhole(before: string, after: string, opener: string): boolean {
  if (/\+\s*$/.test(before) || !/^(?:\s*(?:$|[,;:|)\]}→]|->|=)|\s+\p{L})/u.test(after))
    return false;
  if (opener === "{" || !/[\w\])]$/.test(before)) return true;
  return opener === "(" && new RegExp(`${LIST_MAKER}$`).test(before);
}

function hasOneAnswer(line: Line): boolean {
  const words = `${line.text} ${line.remark}`.match(/tru(?:e|thy)|fals[ey]/gi) ?? [];
  const votes = votesOn(line);
  return votes.length === 1 && (words.length === 1 || line.remark !== "");
}
