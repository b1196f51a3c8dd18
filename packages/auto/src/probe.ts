// A short depth-first search from either bank, longest jump first. It has no memo: it is for rivers
// that a few steps settle, and it gives up on the rest. It counts steps and never reads a clock.
// Time: O(blocks) steps, each at most a logarithmic search. Memory: the path, if one is wanted.
import type { Outcome, Stones } from "@frog-jump/core-types";
import { mostBlocks, type River } from "@frog-jump/toolkit";

/** From the first stone on, or from the last stone back. */
export type Direction = 1 | -1;

/** How many steps a probe remembers when no path is wanted. It gives up rather than undo more. */
const RECENT = 64;
/** A probe earns a try at another branch with this many steps. */
const STEPS_PER_RETRY = 32;
/** It starts with one, and one more for this many blocks, since a short sweep is soon done. */
const BLOCKS_PER_RETRY = 256;
const MOST_RETRIES = 16;

/**
 * The outcome, or undefined if it gave up. Unless `withPath`, the path is left empty. Going back,
 * it learns nothing of `furthest`, which is then NaN; and the river must not be `blocked`.
 */
export function probe(
  river: River,
  direction: Direction,
  withPath: boolean,
  // A step costs less than a block of the sweep, so a wasted probe adds little to one.
  mostSteps = mostBlocks(river) + 8,
): Outcome | undefined {
  const { stones, count, budget } = river;
  const origin = stones[0]!;
  const goal = direction > 0 ? count - 1 : 0;
  // Each step forward earns 1, and each dead end costs `STEPS_PER_RETRY`. Below 0, it gives up.
  let credit =
    STEPS_PER_RETRY * Math.min(1 + Math.floor(mostSteps / BLOCKS_PER_RETRY), MOST_RETRIES);
  // Invariant: `trail` is a legal start of a route, or going back a legal end of one. Its entries
  // from `depth - RECENT` or so up to `depth` are at their index & `mask`.
  const trail = new Array<number>(Math.min(RECENT, mostSteps + 2));
  budget.charge(8 * RECENT);
  const mask = withPath ? -1 : RECENT - 1;
  let depth = 0;
  let deepest = 0;
  let stone = count - 1 - goal;
  let furthest = 0;
  /** How many stones the last jump passed, which is a good guess for the next. */
  let stride = 1;
  // The first jump is 1. The last may be any.
  let shortest = 1;
  let longest = direction > 0 ? 1 : count;
  trail[0] = stone;

  for (let steps = 0; stone !== goal; steps++) {
    budget.tickAt(steps);
    if (direction < 0) longest = longestTo(stone, stones[stone]! - origin, longest);
    stride = stonesWithin(stones, stone, direction, longest, Math.abs(goal - stone), stride);
    let next = stone + Math.imul(direction, stride);
    let jump = gap(stones, stone, next) | 0;
    credit += jump < shortest ? -STEPS_PER_RETRY : 1;
    while (jump < shortest) {
      if (depth === 0)
        return { crossable: false, furthest: direction > 0 ? stones[furthest]! + 0 : NaN };
      if (!withPath && deepest - depth > RECENT - 3) return undefined;
      // A step that is undone has earned nothing, and has cost one.
      credit -= 2;
      budget.tick();
      next = stone - direction;
      depth--;
      stone = trail[depth & mask]!;
      jump = gap(stones, stone, next) | 0;
      shortest =
        depth === 0 ? 1 : Math.max(gap(stones, trail[(depth - 1) & mask]!, stone) - 1, 1) | 0;
    }
    if (steps > mostSteps || credit < 0) return undefined;

    shortest = Math.max(jump - 1, 1);
    longest = jump + 1;
    depth++;
    deepest = Math.max(deepest, depth);
    if ((depth & mask) === trail.length) budget.charge(8);
    stone = next;
    trail[depth & mask] = stone;
    if (stone > furthest) furthest = stone;
  }

  if (river.blocked) return { crossable: false, furthest: stones[goal]! + 0 };
  trail.length = withPath ? depth + 1 : 0;
  for (let at = 0; at < trail.length; at++) {
    trail[at] = stones[trail[at]!]! + 0;
    budget.tickAt(at);
  }
  return { crossable: true, path: direction > 0 ? trail : trail.reverse() };
}

/**
 * The longest jump up to `most` that could land on a stone. A jump of k is at least the kth, and
 * ends at least k(k + 1) / 2 from the start. So only a jump of 1 can leave the first stone.
 */
function longestTo(stone: number, distance: number, most: number): number {
  const jump = Math.min(most, stone);
  if (jump * (jump + 1) <= 2 * distance) return jump;
  // Along the bound, each jump is one shorter than the last, and `most` is two longer than that.
  if (jump > 2 && (jump - 1) * jump > 2 * distance && (jump - 2) * (jump - 1) <= 2 * distance)
    return jump - 2;
  return ((Math.sqrt(8 * distance + 1) - 1) / 2) | 0;
}

/** How many of the `left` stones on from `stone` are within `jump` of it. It is often `likely`. */
function stonesWithin(
  stones: Stones,
  stone: number,
  direction: Direction,
  jump: number,
  left: number,
  likely: number,
): number {
  let high = Math.min(jump, left) | 0;
  // Where stones are consecutive, they can be counted off.
  if (gap(stones, stone, stone + Math.imul(direction, high)) <= jump) return high;
  // Invariant: the stone `low` on is within the jump, and the one `high` on is not.
  let low = 0;
  for (let middle = likely, step = 1; high - low > 1; step *= 2) {
    if (middle <= low || middle >= high) middle = (low + high) >> 1;
    if (gap(stones, stone, stone + Math.imul(direction, middle)) <= jump) {
      low = middle;
      middle += step;
    } else {
      high = middle;
      middle -= step;
    }
  }
  return low;
}

function gap(stones: Stones, from: number, to: number): number {
  return Math.abs(stones[to]! - stones[from]!);
}
