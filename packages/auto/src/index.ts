import type { Solver } from "@frog-jump/core-types";
import { openRiver } from "@frog-jump/toolkit";
import { crossesAny, solveAny } from "./general.js";
import { crossesIfShort, solveIfShort } from "./short.js";

export * from "@frog-jump/core-types/public";

/** Whether the frog can land on the last stone. Picks its method by the river's length and shape. */
export const canCross: Solver["canCross"] = (stones, options) =>
  crossesIfShort(stones, options) ?? crossesAny(openRiver(stones, options));

/** A path, not always the shortest, or the furthest position in reach. */
export const solve: Solver["solve"] = (stones, options) =>
  solveIfShort(stones, options) ?? solveAny(openRiver(stones, options));

/** For code that takes any strategy. */
export const solver: Solver = {
  name: "auto",
  findsFewestJumps: false,
  honoursTimeout: true,
  canCross,
  solve,
};
