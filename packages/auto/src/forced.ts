// A river on which the frog never has a choice, and takes every stone.
import { followForced, type River } from "@frog-jump/toolkit";

/** The stones that it is followed for, between two ticks. */
const SLICE = 2 ** 13;

export function isForced({ stones, count, budget }: River): boolean {
  const last = count - 2;
  if (last < 1) return false;
  let jump = 0;
  for (let from = 0; from < last; from += SLICE) {
    const to = Math.min(from + SLICE, last);
    if (followForced(stones, from, jump, to) < to) return false;
    jump = stones[to]! - stones[to - 1]!;
    budget.tick(to - from);
  }
  return Math.abs(stones[last + 1]! - stones[last]! - jump) <= 1;
}

/** Its path. `+ 0` turns -0 into 0, which is what every strategy reports. */
export function everyStone({ stones, count, budget }: River): number[] {
  const path: number[] = [];
  for (let stone = 0; stone < count; stone++) {
    path.push(stones[stone]! + 0);
    budget.tickAt(stone);
  }
  return path;
}
