import type { Outcome, SolveOptions, Solver, Stones } from "@frog-jump/core-types";
import { openPooledRiver } from "@frog-jump/toolkit";
import { search } from "./search.js";

export type { ErrorCode, Outcome, SolveOptions, Solver, Stones } from "@frog-jump/core-types";
export { FrogJumpError } from "@frog-jump/core-types";

/**
 * Whether the frog can land on the last stone. Searches by number of jumps.
 *
 * @example canCross([0, 1, 3, 5, 6, 8, 12, 17]); // true
 */
export function canCross(stones: Stones, options?: SolveOptions): boolean {
  const river = openPooledRiver(stones, options);
  return !river.blocked && search(river, false).crossable;
}

/**
 * A path with the fewest jumps, or the furthest position in reach.
 *
 * @example solve([0, 1, 2, 5]); // { crossable: false, furthest: 2 }
 */
export function solve(stones: Stones, options?: SolveOptions): Outcome {
  return search(openPooledRiver(stones, options), true);
}

/** Both functions as a `Solver`, for code that takes any strategy. */
export const solver: Solver = {
  name: "bfs",
  findsFewestJumps: true,
  honoursTimeout: true,
  canCross,
  solve,
};
