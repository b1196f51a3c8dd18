import type { Solver } from "@frog-jump/core-types";
import { openRiver } from "@frog-jump/toolkit";
import { search } from "./search.js";

export * from "@frog-jump/core-types/public";

/** Whether the frog can land on the last stone. */
export const canCross: Solver["canCross"] = (stones, options) => {
  const river = openRiver(stones, options);
  return !river.blocked && search(river).crossable;
};

/** A path, or the furthest position in reach. */
export const solve: Solver["solve"] = (stones, options) => search(openRiver(stones, options));

/** For code that takes any strategy. */
export const solver: Solver = {
  name: "NAME",
  findsFewestJumps: false,
  honoursTimeout: true,
  canCross,
  solve,
};
