import assert from "node:assert/strict";
import type { SolveOptions, Solver } from "@frog-jump/core-types";
import { oracle, type Truth } from "./oracle.js";
import { pathFault } from "./path.js";

/** Named checks, each of which throws if the solver fails it. */
export type Checks = Record<string, (solver: Solver) => void>;

/** Throws unless both of a solver's methods are right about a river, and leave it unchanged. */
export function verify(
  solver: Solver,
  stones: readonly number[],
  truth: Truth = oracle(stones),
  options?: SolveOptions,
): void {
  const input = [...stones];
  assert.equal(solver.canCross(input, options), truth.crossable, "canCross is wrong");
  const outcome = solver.solve(input, options);
  assert.deepEqual(input, stones, "the input was changed");
  if (!truth.crossable) {
    assert.deepEqual(outcome, { crossable: false, furthest: truth.furthest });
    return;
  }
  assert.ok(outcome.crossable === true, "solve found no path");
  const fault = pathFault(stones, outcome.path);
  assert.ok(fault === undefined, fault);
  if (solver.findsFewestJumps) {
    assert.equal(outcome.path.length - 1, truth.fewestJumps, "the path is not the shortest");
  }
}
