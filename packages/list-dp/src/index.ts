import type { Outcome, SolveOptions, Solver, Stones } from "@frog-jump/core-types";
import { crosses, type Engine, openPooledRiver, outcome } from "@frog-jump/toolkit";
import { ListSweep } from "./sweep.js";

export type { ErrorCode, Outcome, SolveOptions, Solver, Stones } from "@frog-jump/core-types";
export { FrogJumpError } from "@frog-jump/core-types";

const lists: Engine = (river, use) => use(new ListSweep(river));

/**
 * Whether the frog can land on the last stone. Takes one short step for each state.
 *
 * @example canCross([0, 1, 3, 5, 6, 8, 12, 17]); // true
 */
export function canCross(stones: Stones, options?: SolveOptions): boolean {
  return crosses(openPooledRiver(stones, options), [lists]);
}

/**
 * A path, not always the shortest, or the furthest position in reach.
 *
 * @example solve([0, 1, 2, 5]); // { crossable: false, furthest: 2 }
 */
export function solve(stones: Stones, options?: SolveOptions): Outcome {
  return outcome(openPooledRiver(stones, options), [lists]);
}

/** Both functions as a `Solver`, for code that takes any strategy. */
export const solver: Solver = {
  name: "list-dp",
  findsFewestJumps: false,
  honoursTimeout: true,
  canCross,
  solve,
};
