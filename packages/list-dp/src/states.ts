import type { River } from "@frog-jump/toolkit";
import { sweepSlice } from "./jumps.js";
import { JUMP, NEXT, NONE } from "./layout.js";
import { Lists } from "./lists.js";

/** Visits each stone in reach, in order, with a new array of the jumps that land on it, ascending. */
export function eachList(river: River, visit: (stone: number, jumps: number[]) => void): void {
  const lists = new Lists(river);
  const jumps: number[] = [];
  const write = (stone: number, words: Int32Array, first: number) => {
    let count = 0;
    for (let node = first; node !== NONE; node = words[node | NEXT]!)
      jumps[count++] = words[node | JUMP]!;
    river.budget.tick(count);
    visit(stone, jumps.slice(0, count));
  };
  lists.push(0, 0);
  while (lists.stone <= lists.horizon)
    sweepSlice(river, lists, { write }, Infinity, river.count, Infinity);
}
