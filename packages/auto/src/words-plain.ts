// The word sweep in JavaScript. It goes by the same groups of four stones as ../assembly/words.ts, so
// both give up on the same rivers, and a path does not depend on which of them ran.
import { highest, lowest } from "@frog-jump/toolkit";
import {
  BASES,
  GAVE_UP,
  MOST_PASSED,
  STRETCH,
  WIDEST_SPREAD,
  WORDS,
} from "../assembly/word-layout.js";

/** The frog has landed on the stone `first` by `jump`. Returns the stretch's last stone in reach, or `GAVE_UP`. */
export function sweep(memory: Int32Array, count: number, first: number, jump: number): number {
  // A group is four stones, and is known by its first.
  const group = first & -4;
  memory.fill(0, WORDS + group, WORDS + count + 3);
  const base = Math.max(jump - 16, 1);
  memory[WORDS + first] = 1 << (jump - base);
  return sweepGroups(memory, count, group, group, base);
}

/** The same for the next stretch, with the frogs that left the one before, and the window that it ended with. */
export function sweepOn(memory: Int32Array, count: number): number {
  memory.copyWithin(WORDS, WORDS + STRETCH, WORDS + STRETCH + MOST_PASSED);
  memory.fill(0, WORDS + MOST_PASSED, WORDS + count + 3);
  const horizon = (Math.min(count, MOST_PASSED) - 1) & -4;
  return sweepGroups(memory, count, 0, horizon, memory[BASES + STRETCH / 4]!);
}

function sweepGroups(
  memory: Int32Array,
  count: number,
  group: number,
  horizon: number,
  base: number,
): number {
  let furthest = 0;

  // Invariant: every frog in flight is in a group up to `horizon`, and its jump is in the window.
  while (group <= horizon && group < STRETCH) {
    let all = 0;
    for (let stone = group; stone < group + 4; stone++) {
      const word = memory[WORDS + stone]!;
      if (word === 0) continue;
      all |= word;
      furthest = stone;
      const start = memory[stone]! + base;
      const jumps = word | (word << 1) | (word >>> 1);
      const longest = 32 - Math.clz32(word);
      for (let target = stone + 1; memory[target]! - start <= longest; target++) {
        const offset = memory[target]! - start;
        // An offset that is outside the window adds no bit.
        memory[WORDS + target]! |= jumps & (+(offset >>> 5 === 0) << offset);
      }
    }
    memory[BASES + (group >> 2)] = base;
    if (all !== 0 && group + 4 < count) {
      const reach = memory[group + 3]! + base + 32 - Math.clz32(all);
      let target = group + 4;
      while (memory[target + 4]! <= reach) target += 4;
      if (target - group > MOST_PASSED) return GAVE_UP;
      horizon = Math.max(horizon, target);
    }
    // A frog at an edge of the window may have left it, so it is moved, and the group is swept again.
    if (all & (base > 1 ? 0x80000001 : 0x80000000)) base = recentre(memory, group, horizon, base);
    else group += 4;
    if (base === 0) return GAVE_UP;
  }
  memory[BASES + (group >> 2)] = base;
  return furthest;
}

/** Centres the window on the flight. Returns its new base, or 0 if the flight is too wide. */
function recentre(memory: Int32Array, group: number, horizon: number, base: number): number {
  const words = memory.subarray(WORDS + group, WORDS + horizon + 4);
  const flight = words.reduce((all, word) => all | word);
  if (highest(flight) - lowest(flight) > WIDEST_SPREAD) return 0;
  const shift = Math.max((lowest(flight) - Math.clz32(flight)) >> 1, 1 - base);
  for (const [at, word] of words.entries()) words[at] = shift > 0 ? word >>> shift : word << -shift;
  return base + shift;
}
