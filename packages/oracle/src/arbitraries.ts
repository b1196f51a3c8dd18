// Small random rivers die within a few jumps. These start with a ramp, so the frog meets the random
// part at speed, and its jumps cross the edges of 32-bit words in both directions.
import { cook } from "@frog-jump/rivers";
import fc from "fast-check";
import { oracle } from "./oracle.js";

export const FIXED_SEED = 403;

/** The ramp whose last jump is `top`. */
export function rampTo(top: number): number[] {
  return cook([["ramp", 1]], top + 1, 0);
}

/** Half of the time, a jump within 3 of a word's edge. */
const topJump = fc.oneof(
  fc.integer({ min: 1, max: 140 }),
  fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: -3, max: 3 }))
    .map(([words, offset]) => 32 * words + offset),
);

/** The gaps of random ground, from consecutive stones to one position in five. */
const gaps = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.array(fc.nat(2519), { maxLength: 400, size: "max" }))
  .map(([widest, rolls]) => rolls.map((roll) => 1 + (roll % widest)));

/** A ramp, then jumps that wander. They stay above 4, which is too long to skip a stone. */
const route = fc
  .tuple(topJump, fc.array(fc.integer({ min: -1, max: 1 }), { maxLength: 24, size: "max" }))
  .map(([top, changes]) => {
    let jump = Math.max(top, 5);
    const stones = rampTo(jump);
    for (const change of changes) {
      jump = Math.max(jump + change, 5);
      stones.push(stones.at(-1)! + jump);
    }
    return stones;
  });

/** The stones up to the furthest one in reach. */
function cutShort(stones: number[]): number[] {
  const truth = oracle(stones);
  return truth.crossable ? stones : stones.filter((at) => at <= truth.furthest);
}

export const arbitraries = {
  // A fast frog seldom hits the last stone by chance, so half of these end where it got to.
  "random ground after a ramp": fc.tuple(topJump, gaps, fc.boolean()).map(([top, ground, cut]) => {
    const stones = rampTo(top);
    for (const gap of ground) stones.push(stones.at(-1)! + gap);
    return cut ? cutShort(stones) : stones;
  }),

  // The decoys are laid backwards from the end, and may start beyond it.
  "a route among decoys": fc
    .tuple(route, fc.option(fc.integer({ min: 1, max: 140 }), { freq: 3 }), gaps)
    .map(([planted, beyond, ground]) => {
      const decoys = [planted.at(-1)! + (beyond ?? 0)];
      for (const gap of ground) decoys.push(Math.max(decoys.at(-1)! - gap, 0));
      return [...new Set([...planted, ...decoys])].sort((a, b) => a - b);
    }),

  "a single route, whole or less one stone": fc
    .tuple(route, fc.option(fc.nat(), { freq: 2 }))
    .map(([stones, taken]) =>
      taken === null ? stones : stones.toSpliced(-1 - (taken % stones.length), 1),
    ),

  "a slow start on uneven ground": gaps.map((ground) => {
    const stones = [0, 1];
    // Gaps widen only as the frog could have sped up.
    for (const gap of ground) stones.push(stones.at(-1)! + Math.min(gap, stones.length >> 1));
    return stones;
  }),
} satisfies Record<string, fc.Arbitrary<number[]>>;
