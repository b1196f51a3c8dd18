// A sweep with nothing to set up, for short rivers. Each stone has one word, with a bit for each jump
// that lands on it: bit b is a jump of base + b. That *window* of 32 jumps follows the frogs in flight,
// whose speeds are close on most short rivers. Where they are not, it gives up.
// Time: a step for each stone within a jump of a stone in reach. Memory: three words for each stone.
//
// A call is `load`, then `sweep`, and then perhaps `sweptOutcome`. `| 0` tells V8 that a number is a
// small integer, which spares a check at each use.
import type { Outcome, Stones } from "@frog-jump/core-types";
import { followForced, highest } from "@frog-jump/toolkit";
import { BASES, WORDS } from "../assembly/word-layout.js";
import { instantiate, type Kernel } from "./kernel.js";
import { sweepPlainly } from "./words-plain.js";

/** Longer than any river that it takes. */
const OUT_OF_REACH = 1 << 29;

/**
 * It is kept between calls, since to allocate it would take longer than a whole call does. A call writes
 * all that it reads. word-layout.ts says what is where.
 */
let memory = new Int32Array(3 * WORDS);
let kernel: Kernel | undefined;
/** The first stone's position. */
let first = 0;
/** Up to this stone the frog had no choice, so the sweep began there. */
let forced = 0;

/** Copies and checks in one pass. False if the stones are invalid, or do not fit in 30 bits. */
export function load(stones: Stones, count: number): boolean {
  const positions = memory;
  const origin = stones[0];
  if (typeof origin !== "number" || (origin | 0) !== origin) return false;
  let last = origin | 0;
  positions[0] = 0;
  for (let stone = 1; stone < count; stone++) {
    const position = stones[stone];
    if (typeof position !== "number" || (position | 0) !== position || position <= last)
      return false;
    last = position | 0;
    positions[stone] = last - origin;
  }
  // The sweep looks at up to two groups past the last stone, so they are put where no frog can land.
  for (let after = count; after < count + 8; after++) positions[after] = 2 * OUT_OF_REACH;
  first = origin | 0;
  return last - origin < OUT_OF_REACH;
}

/** What `load` copied, as distances from the first stone. The array goes on past them. */
export function loaded(): Stones {
  return memory;
}

/** From now on it sweeps in WebAssembly, if there is any. */
export function compile(): void {
  kernel = instantiate();
  if (kernel) memory = new Int32Array(kernel.memory.buffer);
}

/**
 * Finds every jump that lands on each stone. Returns the last stone in reach, or `GAVE_UP`. If it
 * `skipsForced`, it starts where the frog first has a choice.
 */
export function sweep(count: number, skipsForced: boolean): number {
  const positions = memory;
  forced = skipsForced ? Math.max(followForced(positions, 0, 0, count - 2), 1) | 0 : 1;
  if (positions[1] !== 1) return 0;
  const jump = (positions[forced]! - positions[forced - 1]!) | 0;
  return kernel ? kernel.sweep(count, forced, jump) : sweepPlainly(positions, count, forced, jump);
}

/** The path is found from the far bank back, by the longest jump each time. */
export function sweptOutcome(count: number, furthest: number): Outcome {
  const positions = memory;
  const origin = first;
  let stone = furthest | 0;
  if (stone < count - 1) return { crossable: false, furthest: origin + positions[stone]! };
  // The path is gathered, backwards, over the words that are done with.
  let length = 0;
  const end = WORDS + count - 1;
  let jump = (positions[BASES + (stone & -4)]! + highest(positions[WORDS + stone]!)) | 0;
  while (stone > forced) {
    const from = (positions[stone]! - jump) | 0;
    positions[end - length++] = positions[stone]!;
    do stone = (stone - 1) | 0;
    while (positions[stone]! > from);
    const base = positions[BASES + (stone & -4)]!;
    // The longest jump here that is at most one longer.
    jump = (base + highest(positions[WORDS + stone]! & (-1 >>> Math.max(30 - jump + base, 0)))) | 0;
  }
  const path = new Array<number>(stone + 1 + length);
  for (let step = 0; step <= stone; step++) path[step] = origin + positions[step]!;
  for (let step = 1; step <= length; step++)
    path[stone + step] = origin + positions[end - length + step]!;
  return { crossable: true, path };
}
