// The word sweep on a checked river of any length, one stretch after another.
// Memory: a stretch, and for a path 5 bytes for each stone.
import type { Outcome, Stones } from "@frog-jump/core-types";
import type { River } from "@frog-jump/toolkit";
import {
  BASES,
  BYTES_PER_STONE,
  GAVE_UP,
  HELD,
  OUT_OF_REACH,
  STRETCH,
  WORDS,
} from "../assembly/word-layout.js";
import { claim, endAt, hasFlight, memory, stillHolds, sweep, sweepOn } from "./words.js";
import { pathIn } from "./words-path.js";

/** Undefined if it gave up. The river is not `blocked`. */
export function crossesByWords(river: River): boolean | undefined {
  const furthest = sweepStretches(river);
  return furthest === GAVE_UP ? undefined : furthest === river.count - 1;
}

/** Undefined if it gave up. */
export function solveByWords(river: River): Outcome | undefined {
  const { stones, count, blocked, budget } = river;
  // Every stone's word, and after those every group's base.
  const record = budget.ints(count + Math.ceil(count / 4));
  const furthest = sweepStretches(river, (first, swept) => {
    record.set(memory.subarray(WORDS, WORDS + swept), first);
    record.set(memory.subarray(BASES, BASES + Math.ceil(swept / 4)), count + first / 4);
  });
  if (furthest === GAVE_UP) return undefined;
  if (blocked || furthest < count - 1) return { crossable: false, furthest: stones[furthest]! + 0 };
  const swept = { positions: stones, origin: 0, count, forced: 1, record, words: 0, bases: count };
  return { crossable: true, path: pathIn(swept, budget) };
}

/** Returns the last stone in reach, or `GAVE_UP`. After each stretch, `keep` is told its first stone and its length. */
function sweepStretches(
  { stones, count, budget }: River,
  keep?: (first: number, swept: number) => void,
): number {
  budget.charge(BYTES_PER_STONE * STRETCH);
  const claimed = claim(count);
  for (let first = 0; ; first += STRETCH) {
    const held = Math.min(count - first, HELD);
    if (stones[first + held - 1]! - stones[first]! >= OUT_OF_REACH) return GAVE_UP;
    copy(stones, first, held);
    budget.tick(held);
    if (!stillHolds(claimed)) return GAVE_UP;
    // No gap is too wide, so the first jump lands on the second stone.
    const furthest = first === 0 ? sweep(held, 1, 1) : sweepOn(held);
    if (furthest === GAVE_UP) return GAVE_UP;
    keep?.(first, Math.min(held, STRETCH));
    if (held <= STRETCH || !hasFlight(held - STRETCH)) return first + furthest;
  }
}

/** Puts so many stones in the memory, as distances from the first of them. Four at a time is much quicker than one. */
function copy(stones: Stones, first: number, count: number): void {
  const positions = memory;
  // A distance fits in 32 bits, so the low 32 of each position are enough.
  const origin = stones[first]! | 0;
  const whole = count & -4;
  for (let group = 0; group < whole; group += 4) {
    const stone = (first + group) | 0;
    positions[group] = (stones[stone]! | 0) - origin;
    positions[group | 1] = (stones[stone | 1]! | 0) - origin;
    positions[group | 2] = (stones[stone | 2]! | 0) - origin;
    positions[group | 3] = (stones[stone | 3]! | 0) - origin;
  }
  for (let stone = whole; stone < count; stone++)
    positions[stone] = stones[first + stone]! - stones[first]!;
  endAt(count);
}
