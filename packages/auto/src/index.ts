import type { Outcome, SolveOptions, Solver, Stones } from "@frog-jump/core-types";
import { openPooledRiver } from "@frog-jump/toolkit";
import { crossesAny, solveAny } from "./general.js";
import { crossesIfShort, solveIfShort } from "./short.js";

export type { ErrorCode, Outcome, SolveOptions, Solver, Stones } from "@frog-jump/core-types";
export { FrogJumpError } from "@frog-jump/core-types";

/**
 * Whether the frog can land on the last stone. Picks its method by the river's length and shape.
 *
 * @example canCross([0, 1, 3, 5, 6, 8, 12, 17]); // true
 */
export function canCross(stones: Stones, options?: SolveOptions): boolean {
  return crossesIfShort(stones, options) ?? crossesAny(openPooledRiver(stones, options));
}

/**
 * A path, not always the shortest, or the furthest position in reach.
 *
 * @example solve([0, 1, 2, 5]); // { crossable: false, furthest: 2 }
 */
export function solve(stones: Stones, options?: SolveOptions): Outcome {
  return solveIfShort(stones, options) ?? solveAny(openPooledRiver(stones, options));
}

/** Both functions as a `Solver`, for code that takes any strategy. */
export const solver: Solver = {
  name: "auto",
  findsFewestJumps: false,
  honoursTimeout: true,
  canCross,
  solve,
};
