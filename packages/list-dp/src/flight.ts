import type { Flight, River } from "@frog-jump/toolkit";
import { ENTRY_OVERHEAD, JUMP, NEXT, NONE } from "./layout.js";
import type { Lists } from "./lists.js";

export function flightOf({ stones, budget }: River, lists: Lists): Flight {
  const { heads, words, horizon } = lists;
  const bands = Math.floor(Math.sqrt(2 * (stones[horizon]! - stones[0]!)) / 32) + 1;
  /** For each band, the last block in which it was met. */
  const metIn = new Array<number>(bands).fill(-1);
  let states = 0;
  let tiles = 0;
  let used = 0;
  for (let stone = lists.stone; stone <= horizon; stone++) {
    budget.tickAt(stone);
    if (heads[stone] === NONE) continue;
    used++;
    const block = (stones[stone]! - stones[0]!) >>> 5;
    for (let node = heads[stone]!; node !== NONE; node = words[node | NEXT]!) {
      const band = words[node | JUMP]! >> 5;
      budget.tickAt(states++);
      if (metIn[band] !== block) tiles++;
      metIn[band] = block;
    }
  }
  return {
    states,
    tiles,
    stones: horizon + 1 - lists.stone,
    work: states + ENTRY_OVERHEAD * used,
  };
}
