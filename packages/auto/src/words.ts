// A sweep with nothing to set up, for short rivers. Each stone has one word, with a bit for each jump
// that lands on it: a jump of k is bit k mod 32. That is unambiguous while the frogs in flight are
// within 32 of one another in speed, as they are on most short rivers. Otherwise it gives up.
// Time: a step for each stone within a jump of a stone in reach. Memory: two words for each stone.
//
// A call is `load`, then `sweep`, then `isCrossed` or `sweptOutcome`. `| 0` tells V8 that a number
// is a small integer, which spares a check at each use.
import type { Outcome, Stones } from "@frog-jump/core-types";
import { followForced, highest, lowest } from "@frog-jump/toolkit";
import { MOST_PASSED, OUT_OF_REACH, SHORT, TINY, WIDEST_SPREAD } from "./sizes.js";

// To allocate these would take longer than a whole call does. A call writes all that it reads.
// The sweep looks up to three stones past the last.
const keptPositions = new Int32Array(SHORT + 3);
const keptWords = new Int32Array(SHORT + 3);
/** Up to this stone the frog had no choice, so the sweep began there. */
let forced = 0;
/** The shortest jump in the window, as the sweep left it. */
let lastBase = 0;

/** Copies and checks in one pass. False if the stones are invalid, or do not fit in 32 bits. */
export function load(stones: Stones, count: number): boolean {
  const positions = keptPositions;
  const words = keptWords;
  const origin = stones[0];
  if (typeof origin !== "number" || (origin | 0) !== origin) return false;
  let last = origin | 0;
  positions[0] = last;
  for (let stone = 1; stone < count; stone++) {
    const position = stones[stone];
    if (typeof position !== "number" || (position | 0) !== position || position <= last)
      return false;
    positions[stone] = last = position | 0;
    words[stone] = 0;
  }
  positions[count] = positions[count + 1] = positions[count + 2] = (last + OUT_OF_REACH) | 0;
  words[count] = words[count + 1] = 0;
  return last - origin < OUT_OF_REACH;
}

/** Finds every jump that lands on each stone. False if it gave up. */
export function sweep(count: number): boolean {
  const positions = keptPositions;
  const words = keptWords;
  // Invariant: every frog in flight is on a stone up to `horizon`, and its jump is in the window
  // `base..base + 31`.
  let horizon = count > TINY ? followForced(positions, 0, 0, count - 2) | 0 : 0;
  // The frog rests on the first stone as if after a jump of 0.
  const firstJump = horizon > 0 ? (positions[horizon]! - positions[horizon - 1]!) | 0 : 0;
  let base = (firstJump - 1) | 0;
  words[horizon] = 1 << firstJump;
  forced = horizon;

  for (let stone = horizon; stone <= horizon; stone = (stone + 1) | 0) {
    const word = words[stone]!;
    if (word === 0) continue;
    let arrivals = rotate(word, base);
    // A frog at either edge of the window could leave it, so it is centred on the flight again.
    if ((arrivals & (1 | (1 << 31))) !== 0) {
      let flight = 0;
      for (let ahead = stone; ahead <= horizon; ahead++) flight |= words[ahead]!;
      flight = rotate(flight, base);
      if (highest(flight) - lowest(flight) > WIDEST_SPREAD) return false;
      base = (base + ((highest(flight) + lowest(flight) - 31) >> 1)) | 0;
      arrivals = rotate(word, base);
    }
    const jumps = word | rotate(word, 1) | rotate(word, 31);
    const longest = (base + 32 - Math.clz32(arrivals)) | 0;
    const here = positions[stone]!;
    // Two stones at a time, with no branch for either: the processor cannot guess which are hit.
    let target = (stone + 1) | 0;
    do {
      let gap = (positions[target]! - here) | 0;
      words[target]! |= jumps & (+(((gap - base) | 0) >>> 5 === 0) << gap);
      target = (target + 1) | 0;
      gap = (positions[target]! - here) | 0;
      words[target]! |= jumps & (+(((gap - base) | 0) >>> 5 === 0) << gap);
      target = (target + 1) | 0;
    } while (((positions[target]! - here) | 0) <= longest);
    if (target > horizon) {
      if (((target - stone) | 0) > MOST_PASSED) return false;
      horizon = (target - 1) | 0;
    }
  }
  lastBase = base;
  return true;
}

export function isCrossed(count: number): boolean {
  return keptWords[count - 1] !== 0;
}

/** The path is found from the far bank back, by the longest jump each time. */
export function sweptOutcome(count: number): Outcome {
  const positions = keptPositions;
  const words = keptWords;
  let stone = count - 1;
  while (words[stone] === 0) stone--;
  if (stone < count - 1) return { crossable: false, furthest: positions[stone]! };
  const path: number[] = [];
  for (let jump = lastBase + highest(rotate(words[stone]!, lastBase)); stone > forced; ) {
    path.push(positions[stone]!);
    const from = positions[stone]! - jump;
    while (positions[stone]! > from) stone--;
    jump += highest(rotate(words[stone]!, jump - 1) & 0b111) - 1;
  }
  while (stone >= 0) path.push(positions[stone--]!);
  return { crossable: true, path: path.reverse() };
}

/** The word with its bit `by` mod 32 moved to bit 0. */
function rotate(word: number, by: number): number {
  return (word >>> by) | (word << -by);
}
