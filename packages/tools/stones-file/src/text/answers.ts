// What a text says of an answer. Each true or false that could be one is a vote, and the vote with the
// best label wins. One in a sentence, under another label, or negated is no vote.
import type { Stated } from "../block.js";
import { blanks } from "./comments.js";
import type { Line } from "./lists.js";

interface Vote extends Stated {
  readonly rank: number;
}

/** The ranks of votes with no label. Those with one are higher. */
export const RANK = { later: -1, beside: 0 };
const LABELS = [
  /^(?:(?:the |correct )?answer|ans|result|out|crossable|can[ _]?cross|答案|结果)$/i,
  /^(?:(?:sample |example )?outputs?|输出)$/i,
  /^(?:\w+ )?(?:expect|want|预期|期望)[\p{L}_ ]*$/iu,
];
/** The words that may lead up to an answer, with no label. */
const CONNECTIVE = /^(?:(?:assert \w+ )?is|returns?|should ?(?:be|return)|to (?:eq|be))$/i;
const LEAD = /([\p{L}_][\p{L}_ ]*)?\s*([:=]*)\s*$/u;
/** As in `assertTrue(`, `EXPECT_FALSE(` and `toBeTruthy(`. */
const ASSERTS = /(?:assert|expect|require|check|is|be)[_.]?$/i;
/** A word after it makes it part of a sentence. */
const WORD = /(?:true|false|truthy|falsy)(?![\p{L}\d_])(?! +(?!expect|output)\p{L})/giu;
const ANSWERS = new Map([true, false].map((answer) => [`${answer}`, answer]));
export const ANSWER_WORD = /\b(?:true|false)\b/gi;
const ONLY_ANSWER = /^[^\p{L}\d\ue000]*([\p{L}_ ]*?)[\s:=]*\b(true|false)[^\p{L}\d\ue000]*$/iu;
const NEGATION =
  /!=|(?<!\w)![\w(]|\.not\b|\bnot +(?:[\w.]+\(|true|false)|not_?(?:eq|same|be|strict|deep|true|false|to)|is[ _]?not|_ne\b|\b(?:if|while) *[\w(]/i;
/** HTML's tags, Markdown's emphasis, quotes and a written line end. */
const DRESSING = /<\/?[a-z][^<>]*>|\\n|[*`"']/gi;

/** The rank of a label, or undefined if it is not an answer's. */
export function rankOf(label: string): number | undefined {
  return LABELS.findLastIndex((pattern) => pattern.test(label)) + 1 || undefined;
}

/** The votes in a line's code, or else in its comment. */
export function votesOn({ text, remark, line }: Omit<Line, "lists">): Vote[] {
  const own = votesIn(text, line);
  // After a comparison, a comment may give either its value or the answer.
  if (own.length > 0 || !remark || text.includes("==") || NEGATION.test(text)) return own;
  return votesIn(remark, line);
}

function votesIn(statement: string, line: number): Vote[] {
  if (!/tru|fals/i.test(statement)) return [];
  const text = undressed(statement);
  const votes: Vote[] = [];
  let isNegated = NEGATION.test(text);
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const crossable = /^t/i.test(word);
    const before = text.slice(Math.max(index - 60, 0), index);
    const isAssertion = ASSERTS.test(before);
    if (isAssertion && text.includes("==")) {
      // In `assertFalse(a == b)` it is about the comparison, and negates that.
      isNegated ||= !crossable;
      continue;
    }
    const rank = isAssertion ? RANK.beside : rankAfter(before);
    if (rank !== undefined) votes.push({ crossable, rank, line });
  }
  return isNegated ? votes.filter(({ rank }) => rank > RANK.beside) : votes;
}

/** The rank of a true or false that follows this text. */
function rankAfter(before: string): number | undefined {
  if (/[\p{L}_]$/u.test(before)) return undefined;
  const [, words = "", mark = ""] = LEAD.exec(before)!;
  const isUnlabelled = !words || mark.startsWith("==") || (!mark && CONNECTIVE.test(words.trim()));
  return isUnlabelled ? RANK.beside : rankOf(words.trim());
}

/** The text with blanks in place of all that only dresses it. */
export function undressed(text: string): string {
  return text.replace(DRESSING, blanks);
}

/** Of the votes with the best rank, the only one; or the first, if they have a label and agree. */
function bestOf(votes: readonly Vote[]): Stated | undefined {
  if (votes.length === 0) return undefined;
  const rank = votes.reduce((best, vote) => Math.max(best, vote.rank), -Infinity);
  const [first, ...others] = votes.filter((vote) => vote.rank === rank);
  const { crossable, line } = first!;
  const isClear = others.every((other) => rank > RANK.beside && other.crossable === crossable);
  return isClear ? { crossable, line } : undefined;
}

/** The answer among a record's members, or a row's cells. One whose name is no answer's counts only if it has a `rankOfOthers`. */
export function answerAmong(
  members: Iterable<readonly [name: string, value: unknown]>,
  line: number,
  rankOfOthers?: number,
): Stated | undefined {
  const votes: Vote[] = [];
  for (const [name, value] of members) {
    const crossable = typeof value === "string" ? ANSWERS.get(value.trim().toLowerCase()) : value;
    if (typeof crossable !== "boolean") continue;
    const rank = rankOf(name) ?? rankOfOthers;
    if (rank !== undefined) votes.push({ crossable, rank, line });
  }
  return bestOf(votes);
}

/** Gathers the votes on one river: on its own line, and on later lines that are only an answer. */
export class Ballot {
  private votes: Vote[] = [];
  /** The line before, if it could be a label whose answer stands under it. */
  private heading = "";

  get stated(): Stated | undefined {
    return bestOf(this.votes);
  }

  clear(): void {
    this.votes = [];
    this.heading = "";
  }

  /** Takes the river's own line. */
  open(line: Omit<Line, "lists">): void {
    this.votes = votesOn(line);
  }

  /** Takes a later line. Returns whether it is only an answer, or only the label of one. */
  hear(text: string, line: number): boolean {
    const { heading } = this;
    const plain = text.length < 200 ? undressed(text).trim() : "";
    const [, label, word] = ONLY_ANSWER.exec(plain) ?? [];
    this.heading = word ? "" : (/^[-\s]*(.*\p{L})[\s#\d]*[\s:=]*$/u.exec(plain)?.[1] ?? "");
    if (!word) return rankOf(this.heading) !== undefined;
    const name = label?.trim() || heading;
    const rank = name ? rankOf(name) : RANK.later;
    if (rank !== undefined) this.votes.push({ crossable: /^t/i.test(word), rank, line });
    return rank !== undefined;
  }
}
