// The rivers that an outside solution is judged on.
import { families } from "@frog-jump/rivers";
import fc from "fast-check";
import type { Trial } from "./answer.js";
import { arbitraries, FIXED_SEED, rampTo } from "./arbitraries.js";
import { cases } from "./cases.js";
import { fragileRivers } from "./fragile/fragile.js";
import { LONG_LENGTHS, longRivers } from "./long.js";
import { oracle } from "./oracle.js";
import { smallRivers } from "./small-rivers.js";

export const LIMITS = ["leetcode", "full"] as const;
export type Limits = (typeof LIMITS)[number];

/** `full` is every valid river that an `int` of C++ or Java can hold. */
export function isWithin(limits: Limits, stones: readonly number[]): boolean {
  if (stones[0]! < -(2 ** 31) || stones.at(-1)! >= 2 ** 31) return false;
  return limits === "full" || (stones[0] === 0 && stones.length >= 2 && stones.length <= 2000);
}

/** How many fragile rivers each kind of run ends with. */
export const FRAGILE = { short: 40, usual: 1000, thorough: 10_000 };

/** Always the same: the plain rivers, and then the fragile ones. A `short` run has fewer. */
export function* trials(limits: Limits, short = false): Generator<Trial> {
  yield* Object.values(plainGroups(limits, short)).flat();
  yield* fragileRivers(short ? FRAGILE.short : FRAGILE.usual);
}

type Named = readonly [name: string, stones: number[], family?: string];

/** In named groups, the smallest rivers first. A `short` run has no large family, and no long river. */
export function plainGroups(limits: Limits, short = false): Record<string, Trial[]> {
  const group = (rivers: Named[]) =>
    rivers
      .filter(([, stones]) => isWithin(limits, stones))
      .map(([name, stones, family]) => ({ name, stones, truth: oracle(stones), family }));
  const sampling = { seed: FIXED_SEED, numRuns: short ? 60 : 120 };
  const sizes = short ? [100] : [100, 500, limits === "full" ? 5000 : 2000];
  const hard = (size: number) =>
    families.map(
      ({ name, generate }): Named => [
        `the ${name} family`,
        generate(size, 1),
        size > 500 ? name : undefined,
      ],
    );
  const long = () => LONG_LENGTHS.flatMap(longRivers).map(({ name, lay }): Named => [name, lay()]);
  return {
    // Many solutions clear a table of 2,000 by 2,000 in each call, so there are not more of these.
    small: group(smallRivers(short ? 10 : 11).map((stones) => ["a small river", stones])),
    named: group(cases.map(([why, stones]) => [why, stones])),
    random: group(
      Object.entries(arbitraries).flatMap(([name, arbitrary]) =>
        fc.sample(arbitrary, sampling).map((stones): Named => [name, stones]),
      ),
    ),
    families: group([...sizes.flatMap(hard), ["the longest ramp", rampTo(65_535)]]),
    ...(limits === "full" && !short && { long: group(long()) }),
  };
}
