import assert from "node:assert/strict";
import type { SolveOptions, Solver } from "@frog-jump/core-types";
import { answerFault } from "./answer.js";
import { oracle, type Truth } from "./oracle.js";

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
  for (const method of ["canCross", "solve"] as const) {
    const answer = solver[method](input, options);
    const fault = answerFault(stones, truth, method, answer, solver.findsFewestJumps);
    assert.ok(fault === undefined, fault);
  }
  assert.deepEqual(input, stones, "the input was changed");
}
