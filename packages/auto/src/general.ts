// The way that serves any river: follow the frog while it has no choice, then probe from both
// banks, and sweep if neither probe settles it.
import type { Outcome } from "@frog-jump/core-types";
import { crosses, followForced, ifItFits, outcome, type River } from "@frog-jump/toolkit";
import { enginesFor, passesFor } from "./engines.js";
import { type Direction, probe } from "./probe.js";

/** The stones that a frog with no choice is followed for, between two ticks. */
const SLICE = 2 ** 13;

export function crossesAny(river: River): boolean {
  if (river.blocked) return false;
  if (isForced(river)) return true;
  const probed = attempt(river, -1, false) ?? attempt(river, 1, false);
  return probed?.crossable ?? crosses(river, passesFor(river));
}

export function solveAny(river: River): Outcome {
  if (!river.blocked && isForced(river)) return { crossable: true, path: everyStone(river) };
  // A no from the far bank does not say how far the frog gets.
  const back = river.blocked ? undefined : attempt(river, -1, true);
  return back?.crossable ? back : (attempt(river, 1, true) ?? outcome(river, enginesFor(river)));
}

/** True if the frog takes every stone, with no choice. That is far quicker to see than to probe. */
function isForced({ stones, count, budget }: River): boolean {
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

/** `+ 0` turns -0 into 0, which is what every strategy reports. */
function everyStone({ stones, count, budget }: River): number[] {
  const path: number[] = [];
  for (let stone = 0; stone < count; stone++) {
    path.push(stones[stone]! + 0);
    budget.tickAt(stone);
  }
  return path;
}

/** A probe gives way at the memory limit, and leaves the whole budget to what comes next. */
function attempt(river: River, direction: Direction, withPath: boolean): Outcome | undefined {
  return ifItFits(river, () => probe(river, direction, withPath));
}
