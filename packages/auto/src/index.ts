import type { Outcome, SolveOptions, Solver, Stones } from "@frog-jump/core-types";
import {
  crosses,
  followForced,
  ifItFits,
  openRiver,
  outcome,
  type River,
} from "@frog-jump/toolkit";
import { engines } from "./engines.js";
import { type Direction, probe } from "./probe.js";

export type { ErrorCode, Outcome, SolveOptions, Solver, Stones } from "@frog-jump/core-types";
export { FrogJumpError } from "@frog-jump/core-types";

/**
 * Whether the frog can land on the last stone. Probes from both banks, and sweeps if neither
 * probe settles it.
 *
 * @example canCross([0, 1, 3, 5, 6, 8, 12, 17]); // true
 */
export function canCross(stones: Stones, options?: SolveOptions): boolean {
  const river = openRiver(stones, options);
  if (river.blocked) return false;
  if (isForced(river)) return true;
  return (
    (attempt(river, -1, false) ?? attempt(river, 1, false))?.crossable ?? crosses(river, engines)
  );
}

/**
 * A path, not always the shortest, or the furthest position in reach.
 *
 * @example solve([0, 1, 2, 5]); // { crossable: false, furthest: 2 }
 */
export function solve(stones: Stones, options?: SolveOptions): Outcome {
  const river = openRiver(stones, options);
  if (!river.blocked && isForced(river))
    return { crossable: true, path: Array.from(stones).map((at) => at + 0) };
  // A no from the far bank does not say how far the frog gets.
  const back = river.blocked ? undefined : attempt(river, -1, true);
  return back?.crossable ? back : (attempt(river, 1, true) ?? outcome(river, engines));
}

/** Both functions as a `Solver`, for code that takes any strategy. */
export const solver: Solver = {
  name: "auto",
  findsFewestJumps: false,
  honoursTimeout: true,
  canCross,
  solve,
};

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
