// Each true or false that stands as an answer is a vote for a river. If its votes differ, it has none.
import type { Listing } from "../list.js";
import type { Token } from "../token.js";

/** How firmly a vote is announced. Only a river's votes of the highest rank count. */
export const RANK = {
  /** It is a cell of a row, or stands alone. */
  cell: 0,
  /** It comes straight after its list, or is in the same statement. */
  beside: 1,
  /** In the report of a failed run, `Output` is wrong and `Expected` is right. */
  output: 2,
  expected: 3,
};

export type Vote = NonNullable<Listing["stated"]> & { readonly rank: number };

/** So many votes are a column of their own. */
const MOST_VOTES = 8;
const EXPECTED = /^(expected(output|answer|result|value)?|want|预期(结果|输出)?)$/;
const OUTPUT = /^(output|answer|输出|輸出|出力|출력|答案|结果|вывод|ответ|результат)$/;

/** A word that takes back the true or false that comes next: `Your output`, `is not`. */
export const DENIAL = /\b(?:not|never|wrong|your|my|actual|got|received|was)\b|n't\b/i;
/** After a true or false, a word that makes it no answer: `true if it can`, `false alarm`. */
export const QUALIFIED =
  /^\W*(?:true|false)[\s"'*`]+(?:if|iff|when|unless|only|or|and|that|to|for|otherwise|positive|negative|alarm)\b/i;

/** The rank that a word or a key gives to the answer after it. */
export function rankOf({ letters }: Pick<Token, "letters">): number {
  return EXPECTED.test(letters) ? RANK.expected : OUTPUT.test(letters) ? RANK.output : RANK.cell;
}

export function voteIn({ letters, text, line }: Token, rank: number): Vote | undefined {
  if ((letters !== "true" && letters !== "false") || text.startsWith("!")) return undefined;
  return { crossable: letters === "true", line, rank };
}

export function cast<V extends Vote>(votes: V[] | undefined, vote: V): void {
  if (votes && votes.length < MOST_VOTES) votes.push(vote);
}

export function agreed(votes: Vote[]): Listing["stated"] {
  const best = votes.filter(({ rank }) => votes.every((other) => other.rank <= rank));
  const agree = best.every(({ crossable }) => crossable === best[0]!.crossable);
  if (!best[0] || !agree || votes.length === MOST_VOTES) return undefined;
  return { crossable: best[0].crossable, line: best[0].line };
}
