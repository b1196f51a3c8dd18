import type { Solver } from "@frog-jump/core-types";
import { crosses, type Engine, openRiver, outcome } from "@frog-jump/toolkit";
import { ListSweep } from "./sweep.js";

export * from "@frog-jump/core-types/public";

const lists: Engine = (river, use) => use(new ListSweep(river));

/** Whether the frog can land on the last stone. Takes one short step for each state. */
export const canCross: Solver["canCross"] = (stones, options) =>
  crosses(openRiver(stones, options), [lists]);

/** A path, not always the shortest, or the furthest position in reach. */
export const solve: Solver["solve"] = (stones, options) =>
  outcome(openRiver(stones, options), [lists]);

/** For code that takes any strategy. */
export const solver: Solver = {
  name: "list-dp",
  findsFewestJumps: false,
  honoursTimeout: true,
  canCross,
  solve,
};
