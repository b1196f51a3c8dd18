import type { Solver } from "@frog-jump/core-types";
import { crosses, openRiver, outcome } from "@frog-jump/toolkit";
import { portable } from "./engines.js";

export * from "@frog-jump/core-types/public";

/**
 * Whether the frog can land on the last stone. Advances 32 states per word operation, in plain
 * JavaScript.
 */
export const canCross: Solver["canCross"] = (stones, options) =>
  crosses(openRiver(stones, options), [portable]);

/** A path, not always the shortest, or the furthest position in reach. */
export const solve: Solver["solve"] = (stones, options) =>
  outcome(openRiver(stones, options), [portable]);

/** For code that takes any strategy. */
export const solver: Solver = {
  name: "bitset-dp/portable",
  findsFewestJumps: false,
  honoursTimeout: true,
  canCross,
  solve,
};
