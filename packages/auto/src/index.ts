import type { Solver } from "@frog-jump/core-types";
import * as choice from "./choice.js";

export * from "@frog-jump/core-types/public";

/** Whether the frog can land on the last stone. Picks its method by the river's length and shape. */
export const canCross: Solver["canCross"] = choice.canCross;

/** A path, not always the shortest, or the furthest position in reach. */
export const solve: Solver["solve"] = choice.solve;

/** For code that takes any strategy. */
export const solver: Solver = {
  name: "auto",
  findsFewestJumps: false,
  honoursTimeout: true,
  canCross,
  solve,
};
