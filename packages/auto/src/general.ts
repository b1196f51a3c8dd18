// The way that serves any river: follow the frog while it has no choice, then probe from both
// banks, and sweep if neither probe settles it.
import type { Outcome } from "@frog-jump/core-types";
import { crosses, followForced, ifItFits, outcome, type River } from "@frog-jump/toolkit";
import { enginesFor } from "./engines.js";
import { type Direction, probe } from "./probe.js";

export function crossesAny(river: River): boolean {
  if (river.blocked) return false;
  if (isForced(river)) return true;
  const probed = attempt(river, -1, false) ?? attempt(river, 1, false);
  return probed?.crossable ?? crosses(river, enginesFor(river));
}

export function solveAny(river: River): Outcome {
  if (!river.blocked && isForced(river))
    return { crossable: true, path: Array.from(river.stones).map((at) => at + 0) };
  // A no from the far bank does not say how far the frog gets.
  const back = river.blocked ? undefined : attempt(river, -1, true);
  return back?.crossable ? back : (attempt(river, 1, true) ?? outcome(river, enginesFor(river)));
}

/** True if the frog takes every stone, with no choice. That is far quicker to see than to probe. */
function isForced({ stones, count, budget }: River): boolean {
  const last = count - 2;
  if (last < 1 || followForced(stones, 0, 0, last) < last) return false;
  budget.tick(count);
  return Math.abs(stones[last + 1]! - stones[last]! - (stones[last]! - stones[last - 1]!)) <= 1;
}

/** A probe gives way at the memory limit, and leaves the whole budget to what comes next. */
function attempt(river: River, direction: Direction, withPath: boolean): Outcome | undefined {
  return ifItFits(river, () => probe(river, direction, withPath));
}
