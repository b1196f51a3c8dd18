// What a text says of an answer. Each true or false that could be one is a vote, and the vote with the
// best label wins. One in a sentence, under another label, or negated is no vote.
import type { Stated } from "../block.js";
import { blanks } from "../comments.js";

/** Stands in a line's text for a river. */
export const RIVER = "\ue000";

export interface Line {
  readonly text: string;
  /** Its comment, without the mark. */
  readonly remark: string;
  readonly line: number;
}

export interface Vote extends Stated {
  readonly rank: number;
}

/** The ranks of votes with no label. Those with one are higher. */
export const RANK = { later: -1, beside: 0 };
const LABELS = [
  /^(?:(?:the |correct )?answer|ans|result|out|crossable|can[ _]?cross|答案|结果)$/i,
  /^(?:outputs?|输出)$/i,
  /^(?:\w+ )?(?:expect|want|预期|期望)[\p{L}_ ]*$/iu,
];
/** The words that may lead up to an answer, with no label. */
const CONNECTIVE = /^(?:(?:assert \w+ )?is|returns?|should ?(?:be|return)|to (?:eq|be))$/i;
const LEAD = /([\p{L}_][\p{L}_ ]*)?\s*([:=]*)\s*$/u;
/** As in `assertTrue(`, `EXPECT_FALSE(` and `toBeTruthy(`. */
const ASSERTS = /(?:assert|expect|require|check|is|be)[_.]?$/i;
const EARLIER_CALL = /^\w+\); *\w.*\ue000/;
const WORD = /(?:true|false|truthy|falsy)(?![\p{L}\d_])(?!\s+(?:if|unless|or|when|that)\b)/giu;
const NEGATION =
  /!=|(?<!\w)![\w(]|\.not\b|\bnot +(?:[\w.]+\(|true|false)|not_?(?:eq|same|be|strict|deep|true|false|to)|is[ _]?not|_ne\b|\b(?:if|while) *[\w(]/i;
/** HTML's tags, Markdown's emphasis, quotes and a written line end. */
const DRESSING = /<\/?[a-z][^<>]*>|\\n|[*`"']/gi;

/** The rank of a label, or undefined if it is not an answer's. */
export function rankOf(label: string): number | undefined {
  return LABELS.findLastIndex((pattern) => pattern.test(label)) + 1 || undefined;
}

/** The votes in a statement, each with its offset. */
export function votesIn(statement: string): { crossable: boolean; rank: number; at: number }[] {
  if (!/tru|fals/i.test(statement)) return [];
  const text = undressed(statement);
  const compares = text.includes("==");
  let isNegated = NEGATION.test(text);
  const votes = [...text.matchAll(WORD)].flatMap(({ 0: word, index: at }) => {
    const crossable = /^t/i.test(word);
    const before = text.slice(Math.max(at - 60, 0), at);
    const [, words = "", mark = ""] = LEAD.exec(before)!;
    const vote = (rank: number | undefined) => (rank === undefined ? [] : { crossable, rank, at });
    // In `setUp(false); f([0, 1])` it belongs to another call.
    if (EARLIER_CALL.test(text.slice(at, at + 80)) && !before.includes(RIVER)) return [];
    if (ASSERTS.test(before)) {
      // In `assertFalse(a == b)` it negates the comparison.
      isNegated ||= compares && !crossable;
      return compares ? [] : vote(RANK.beside);
    }
    if (!words || mark.startsWith("==") || (!mark && CONNECTIVE.test(words.trim())))
      return /[\p{L}_]$/u.test(before) ? [] : vote(RANK.beside);
    return vote(rankOf(words.trim()));
  });
  return isNegated ? votes.filter(({ rank }) => rank > RANK.beside) : votes;
}

/** The text with blanks in place of all that only dresses it. */
export function undressed(text: string): string {
  return text.replace(DRESSING, blanks);
}

/** Of the votes with the best rank, the only one; or the first, if they have a label and agree. */
export function bestOf(votes: readonly Vote[]): Stated | undefined {
  if (votes.length === 0) return undefined;
  const rank = votes.reduce((best, vote) => Math.max(best, vote.rank), -Infinity);
  const [first, ...others] = votes.filter((vote) => vote.rank === rank);
  const { crossable, line } = first!;
  const isClear = others.every((other) => rank > RANK.beside && other.crossable === crossable);
  return isClear ? { crossable, line } : undefined;
}
