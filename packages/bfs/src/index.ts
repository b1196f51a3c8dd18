import type { Solver } from "@frog-jump/core-types";
import { openRiver } from "@frog-jump/toolkit";
import { search } from "./search.js";

export * from "@frog-jump/core-types/public";

/** Whether the frog can land on the last stone. Searches by number of jumps. */
export const canCross: Solver["canCross"] = (stones, options) => {
  const river = openRiver(stones, options);
  return !river.blocked && search(river, false).crossable;
};

/** A path with the fewest jumps, or the furthest position in reach. */
export const solve: Solver["solve"] = (stones, options) => search(openRiver(stones, options), true);

/** For code that takes any strategy. */
export const solver: Solver = {
  name: "bfs",
  findsFewestJumps: true,
  honoursTimeout: true,
  canCross,
  solve,
};
