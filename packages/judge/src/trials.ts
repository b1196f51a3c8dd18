// The rivers that an outside solution is judged on.
import { families } from "@frog-jump/rivers";
import fc from "fast-check";
import type { Expected } from "./answer.js";
import { arbitraries, FIXED_SEED, rampTo } from "./arbitraries.js";
import { cases } from "./cases.js";
import { oracle } from "./oracle.js";
import { smallRivers } from "./small-rivers.js";

export const LIMITS = ["leetcode", "full"] as const;
export type Limits = (typeof LIMITS)[number];

/** A river, and its right answer. */
export interface Trial {
  readonly name: string;
  readonly stones: number[];
  readonly truth: Expected;
}

/** `full` is every valid river that an `int` of C++ or Java can hold. */
export function isWithin(limits: Limits, stones: readonly number[]): boolean {
  if (stones[0]! < -(2 ** 31) || stones.at(-1)! >= 2 ** 31) return false;
  return limits === "full" || (stones[0] === 0 && stones.length >= 2 && stones.length <= 2000);
}

/** Always the same, and the smallest first. A `short` run has fewer, and no large family. */
export function* trials(limits: Limits, short = false): Generator<Trial> {
  for (const [name, stones] of rivers(limits, short)) {
    if (isWithin(limits, stones)) yield { name, stones, truth: oracle(stones) };
  }
}

function* rivers(limits: Limits, short: boolean): Generator<readonly [string, number[]]> {
  const named = cases.map(([why, stones]) => [why, stones] as const);
  // Many solutions clear a table of 2,000 by 2,000 in each call, so there are not more of these.
  for (const stones of smallRivers(short ? 10 : 11)) yield ["a small river", stones];
  yield* named.filter(([, stones]) => stones.length <= 200);
  for (const [name, arbitrary] of Object.entries(arbitraries)) {
    const sample = fc.sample(arbitrary, { seed: FIXED_SEED, numRuns: short ? 60 : 120 });
    for (const stones of sample) yield [name, stones];
  }
  yield* named.filter(([, stones]) => stones.length > 200);
  for (const size of short ? [100] : [100, 500, limits === "full" ? 5000 : 2000]) {
    for (const { name, generate } of families) yield [`the ${name} family`, generate(size, 1)];
  }
  if (limits === "full") yield ["the longest ramp", rampTo(65_535)];
}
