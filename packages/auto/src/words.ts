// A sweep with nothing to set up. Each stone has one word, with a bit for each jump that lands on it:
// bit b is a jump of base + b. That *window* of 32 jumps follows the frogs in flight, whose speeds are
// close on most rivers. Where they are not, it gives up. It holds one *stretch* of stones at a time.
// Time: a step for each stone within a jump of a stone in reach. Memory: 37 KiB, which it keeps.
//
// words-short.ts and words-long.ts put the stones in, and words-path.ts finds a path in the words.
// In all of them, `| 0` tells V8 that a number is a small integer, which spares a check at each use.
import {
  MEMORY_LENGTH,
  MOST_PASSED,
  OUT_OF_REACH,
  STRETCH,
  WORDS,
} from "../assembly/word-layout.js";
import { instantiate, type Kernel } from "./kernel.js";
import * as plain from "./words-plain.js";

/** Compiling it takes about as long as it then saves on this many stones. */
export const WARM_UP = 20_000;

/**
 * It is kept between calls, since to allocate it would take longer than a whole call does. A call writes
 * all that it reads. word-layout.ts says what is where.
 */
export let memory = new Int32Array(MEMORY_LENGTH);
let kernel: Kernel | undefined;
/** The stones that are still to be swept in JavaScript, before it is compiled. */
let untilCompiled = WARM_UP;
let claims = 0;

/** Takes the memory for a river of so many stones. Returns a number for `stillHolds`. */
export function claim(count: number): number {
  if (untilCompiled > 0) {
    untilCompiled -= count;
    if (untilCompiled <= 0) compile();
  }
  claims++;
  return claims;
}

/** A getter of the caller's could make a call of its own, which puts another river in the memory. */
export function stillHolds(claimed: number): boolean {
  return claimed === claims;
}

/** From now on it sweeps in WebAssembly, if there is any. */
function compile(): void {
  kernel = instantiate();
  if (kernel) memory = new Int32Array(kernel.memory.buffer);
}

/** The sweep looks at up to two groups past the last stone, so they are put where no frog can land. */
export function endAt(count: number): void {
  const positions = memory;
  for (let after = count; after < count + 8; after++) positions[after] = 2 * OUT_OF_REACH;
}

/** Sweeps a river's first stretch, from a frog that has landed on `stone`. Returns the last stone in reach, or `GAVE_UP`. */
export function sweep(count: number, stone: number, jump: number): number {
  return kernel ? kernel.sweep(count, stone, jump) : plain.sweep(memory, count, stone, jump);
}

/** Whether a frog has left the stretch that was swept, for one of the `left` stones after it. */
export function hasFlight(left: number): boolean {
  const landings = memory.subarray(WORDS + STRETCH, WORDS + STRETCH + Math.min(left, MOST_PASSED));
  return landings.some((word) => word !== 0);
}

/** Sweeps the next stretch, once its stones are in. */
export function sweepOn(count: number): number {
  return kernel ? kernel.sweepOn(count) : plain.sweepOn(memory, count);
}
