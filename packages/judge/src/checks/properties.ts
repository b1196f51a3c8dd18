import assert from "node:assert/strict";
import type { Solver } from "@frog-jump/core-types";
import fc from "fast-check";
import { arbitraries } from "../arbitraries.js";
import { fuzz } from "../fuzz.js";
import { oracle } from "../oracle.js";
import { type Checks, verify } from "../verify.js";

/** Random rivers: against the oracle, and against changed copies of themselves. */
export const properties: Checks = {};

function define<T extends unknown[]>(
  name: string,
  runs: number,
  build: (solver: Solver) => fc.IProperty<T>,
) {
  properties[name] = (solver) => fuzz(solver, name, runs, build(solver));
}

for (const [name, rivers] of Object.entries(arbitraries)) {
  define(name, 800, (solver) => fc.property(rivers, (stones) => verify(solver, stones)));
}

const anyRiver = fc.oneof(...Object.values(arbitraries));
const MAX = Number.MAX_SAFE_INTEGER;
/** Anywhere, or so that the river lies across a limit of 32-bit or of exact arithmetic. */
const anyOrigin = fc.oneof(
  fc.maxSafeInteger(),
  fc.constantFrom(-MAX, -(2 ** 31) - 99, -99, 2 ** 31 - 99, 2 ** 32 - 99, MAX),
);

define("shifting a river changes nothing", 300, (solver) =>
  fc.property(anyRiver, anyOrigin, (stones, origin) => {
    const shift = Math.min(origin, MAX - stones.at(-1)!);
    const truth = oracle(stones);
    const shifted = stones.map((position) => position + shift);
    verify(
      solver,
      shifted,
      truth.crossable ? truth : { ...truth, furthest: truth.furthest + shift },
    );
  }),
);

define("adding an inner stone keeps a river crossable", 300, (solver) =>
  fc.property(anyRiver, fc.nat(), (stones, roll) => {
    if (!solver.canCross(stones)) return;
    const inner = stones[0]! + (roll % (stones.at(-1)! - stones[0]! + 1));
    const more = [...new Set([...stones, inner])].sort((a, b) => a - b);
    assert.equal(solver.canCross(more), true, `not crossable with a stone at ${inner}`);
  }),
);

define("a path is itself a crossable river", 300, (solver) =>
  fc.property(anyRiver, (stones) => {
    const outcome = solver.solve(stones);
    if (outcome.crossable) assert.equal(solver.canCross(outcome.path), true);
  }),
);
