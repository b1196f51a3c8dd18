import type { Solver } from "@frog-jump/core-types";
import { crosses, openRiver, outcome } from "@frog-jump/toolkit";
import { portable, vector } from "./engines.js";

export * from "@frog-jump/core-types/public";

/**
 * Whether the frog can land on the last stone. Advances 128 states per vector operation, or falls
 * back on the portable engine where there is no WebAssembly SIMD.
 */
export const canCross: Solver["canCross"] = (stones, options) =>
  crosses(openRiver(stones, options), [vector, portable]);

/** A path, not always the shortest, or the furthest position in reach. */
export const solve: Solver["solve"] = (stones, options) =>
  outcome(openRiver(stones, options), [vector, portable]);

/** For code that takes any strategy. */
export const solver: Solver = {
  name: "bitset-dp",
  findsFewestJumps: false,
  honoursTimeout: true,
  canCross,
  solve,
};
