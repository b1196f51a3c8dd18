// A short depth-first search from either bank, longest jump first. It has no memo: it is for rivers
// that a few steps settle, and it gives up on the rest. It counts steps and never reads a clock.
// Time: O(blocks + sqrt(stones)) steps, each a logarithmic search. Memory: a word per jump.
import type { Outcome } from "@frog-jump/core-types";
import { mostBlocks, type River } from "@frog-jump/toolkit";

/** From the first stone on, or from the last stone back. */
export type Direction = 1 | -1;

/** A probe may take another branch this many times, and once more for every few steps it takes. */
const RETRIES = 12;
const STEPS_PER_RETRY = 8;

/**
 * The outcome, or undefined if it gave up. Unless `withPath`, the path is left empty. Going back,
 * it learns nothing of `furthest`, which is then NaN; and the river must not be `blocked`.
 */
export function probe(river: River, direction: Direction, withPath: boolean): Outcome | undefined {
  const { stones, count, budget } = river;
  const goal = direction > 0 ? count - 1 : 0;
  // A step costs far less than a block of the sweep, and open ground takes sqrt(2n) of them.
  const mostSteps = mostBlocks(river) + 3 * Math.sqrt(count);
  // Invariant: `trail[0..depth]` is a legal start of a route, or going back a legal end of one.
  let trail = budget.ints(Math.min(count, 128));
  let depth = 0;
  let stone = count - 1 - goal;
  let furthest = 0;
  let retries = RETRIES;
  // The first jump is 1. The last may be any.
  let shortest = 1;
  let longest = direction > 0 ? 1 : count;
  trail[0] = stone;

  for (let steps = 0; stone !== goal; steps++) {
    if (direction < 0) longest = longestTo(stone, stones[stone]! - stones[0]!, longest);
    let next = furthestWithin(river, stone, direction, longest);
    if (gap(river, stone, next) < shortest) retries--;
    while (gap(river, stone, next) < shortest) {
      if (depth === 0)
        return { crossable: false, furthest: direction > 0 ? stones[furthest]! + 0 : NaN };
      next = stone - direction;
      stone = trail[--depth]!;
      shortest = depth === 0 ? 1 : Math.max(gap(river, trail[depth - 1]!, stone) - 1, 1);
    }
    if (steps > mostSteps || steps + STEPS_PER_RETRY * retries < 0) return undefined;

    const jump = gap(river, stone, next);
    shortest = Math.max(jump - 1, 1);
    longest = jump + 1;
    if (++depth === trail.length) trail = budget.grow(trail);
    trail[depth] = stone = next;
    if (stone > furthest) furthest = stone;
  }

  if (river.blocked) return { crossable: false, furthest: stones[goal]! + 0 };
  const path: number[] = [];
  for (let at = 0; withPath && at <= depth; at++) {
    path.push(stones[trail[direction > 0 ? at : depth - at]!]! + 0);
  }
  return { crossable: true, path };
}

/**
 * The longest jump up to `most` that could land on a stone. A jump of k is at least the kth, and
 * ends at least k(k + 1) / 2 from the start. So only a jump of 1 can leave the first stone.
 */
function longestTo(stone: number, distance: number, most: number): number {
  const jump = Math.min(most, stone);
  if (jump * (jump + 1) <= 2 * distance) return jump;
  return Math.floor((Math.sqrt(8 * distance + 1) - 1) / 2);
}

/** The furthest stone that is at most `jump` from `stone`, which may be that stone itself. */
function furthestWithin(river: River, stone: number, direction: Direction, jump: number): number {
  let high = Math.min(jump, direction > 0 ? river.count - 1 - stone : stone) | 0;
  // Where stones are consecutive, the landing can be counted off.
  if (gap(river, stone, stone + direction * high) <= jump) return stone + direction * high;
  // Invariant: the stone `low` on is within the jump, and the one `high` on is not.
  let low = 0;
  while (high - low > 1) {
    const middle = Math.min(2 * low + 1, (low + high) >> 1);
    if (gap(river, stone, stone + direction * middle) <= jump) low = middle;
    else high = middle;
  }
  return stone + direction * low;
}

function gap({ stones }: River, from: number, to: number): number {
  return Math.abs(stones[to]! - stones[from]!);
}
