// The word sweep on a river of one stretch, whose stones it checks as it copies them.
// A call is `load`, then `sweepLoaded`, and then perhaps `sweptOutcome`.
import type { Outcome, Stones } from "@frog-jump/core-types";
import { Budget, followForced } from "@frog-jump/toolkit";
import { BASES, OUT_OF_REACH, WORDS } from "../assembly/word-layout.js";
import { endAt, memory, sweep } from "./words.js";
import { pathIn } from "./words-path.js";

/** All of a short river's work is less than a millisecond, so the clock is not read. */
const NO_LIMITS = /* @__PURE__ */ new Budget(Infinity);

/** The first stone's position. The memory has each stone's distance from it. */
let origin = 0;
/** Up to this stone the frog had no choice, so the sweep began there. */
let forced = 0;

/** Copies and checks in one pass. False if the stones are invalid, or do not fit in 30 bits. */
export function load(stones: Stones, count: number): boolean {
  const positions = memory;
  const first = stones[0];
  if (typeof first !== "number" || (first | 0) !== first) return false;
  let last = first | 0;
  positions[0] = 0;
  for (let stone = 1; stone < count; stone++) {
    const position = stones[stone];
    if (typeof position !== "number" || (position | 0) !== position || position <= last)
      return false;
    last = position | 0;
    positions[stone] = last - first;
  }
  endAt(count);
  origin = first | 0;
  return last - first < OUT_OF_REACH;
}

/**
 * Finds every jump that lands on each stone. Returns the last stone in reach, or `GAVE_UP`. If it
 * `skipsForced`, it starts where the frog first has a choice.
 */
export function sweepLoaded(count: number, skipsForced: boolean): number {
  const positions = memory;
  forced = skipsForced ? Math.max(followForced(positions, 0, 0, count - 2), 1) | 0 : 1;
  if (positions[1] !== 1) return 0;
  return sweep(count, forced, (positions[forced]! - positions[forced - 1]!) | 0);
}

export function sweptOutcome(count: number, furthest: number): Outcome {
  const record = memory;
  if (furthest < count - 1) return { crossable: false, furthest: origin + record[furthest]! };
  const swept = { positions: record, origin, count, forced, record, words: WORDS, bases: BASES };
  return { crossable: true, path: pathIn(swept, NO_LIMITS) };
}
