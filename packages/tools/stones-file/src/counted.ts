// The contest form: a count and then the stones, repeated, perhaps after a number of cases.
import { MAX_STONES } from "@frog-jump/core-types";
import { ReadError } from "./error.js";
import { disorderError, type Listing, tooMany } from "./list.js";
import { checkComment, notANumber, toPosition } from "./number.js";
import type { Token } from "./token.js";
import type { Tokens } from "./tokens.js";

/** The start of a long text stands for the whole. */
const SAMPLE_TOKENS = 65_536;

/** Whether the first number is that of the cases: true if more of the text fits so. */
async function hasCases(tokens: Tokens): Promise<boolean> {
  const seen: Token[] = [];
  for await (const token of tokens) if (seen.push(token) === SAMPLE_TOKENS) break;
  tokens.putBack(seen);
  const numbers = seen.filter(({ kind }) => kind === "number").map(toPosition);
  const whole = seen.length < SAMPLE_TOKENS;
  const [without, within] = [fit(numbers, 0, whole), fit(numbers, 1, whole)];
  if (without < Infinity || within < Infinity) return within > without;
  // In a long text, cases show by a count that stands alone under their number.
  if (!whole) return /^(?:\d+[ \t]*[\r\n]+){2}\d+[ \t,]+\d/.test(seen[0]!.piece.slice(seen[0]!.at));
  throw new ReadError("the first number fits both as a count and as a number of cases: use [ ].");
}

export async function* readCounted(tokens: Tokens, first: Token): AsyncGenerator<Listing> {
  let cases = (await hasCases(tokens)) ? undefined : Infinity;
  let done = 0;
  let open: { count: number; place: Token; stones: number[] } | undefined;
  for await (const token of tokens) {
    if (token.kind === "comment") checkComment(token, true, true);
    if (/comment|newline|separator/.test(token.kind) || !token.text) continue;
    if (token.kind !== "number") throw notANumber(token);
    const value = toPosition(token);
    if (open) {
      const { stones, count, place } = open;
      if (value <= stones.at(-1)!) {
        const advice = `the stones must ascend: check them, and the count of ${count}.`;
        throw disorderError(stones.at(-1)!, value, token, advice);
      }
      if (stones.push(value) < count) continue;
      yield { stones, line: place.line };
      open = undefined;
      done++;
    } else if (done === cases)
      throw new ReadError(`the number of cases is ${cases}, and more follows them.`, token);
    else if (value < 1) throw new ReadError(`a count is at least 1, and this is ${value}.`, token);
    else if (cases === undefined) cases = value;
    else if (value > MAX_STONES) throw tooMany(token);
    else open = { count: value, place: token, stones: [] };
  }
  if (open)
    throw new ReadError(
      `the count is ${open.count} and there are ${open.stones.length}.`,
      open.place,
    );
  if (done < cases! && cases! < Infinity)
    throw new ReadError(`the number of cases is ${cases} and there are ${done}.`, first);
}

/** How many numbers fit the form, after `skip` for the number of cases; or Infinity if all do. */
function fit(numbers: number[], skip: number, whole: boolean, ordered = true): number {
  let [at, cases] = [skip, 0];
  for (; at < numbers.length; cases++) {
    if (numbers[at]! < 1 || (skip && cases >= numbers[0]!)) return at;
    const end = at + numbers[at]! + 1;
    for (at += 2; ordered && at < Math.min(end, numbers.length); at++)
      if (numbers[at]! <= numbers[at - 1]!) return at;
    at = end;
  }
  return !whole || (at === numbers.length && (!skip || cases === numbers[0]))
    ? Infinity
    : numbers.length;
}

/** True if the counts add up in either reading, whatever the order of the stones. */
export function looksCounted(numbers: number[]): boolean {
  return numbers.length > 1 && [0, 1].some((skip) => fit(numbers, skip, true, false) === Infinity);
}
