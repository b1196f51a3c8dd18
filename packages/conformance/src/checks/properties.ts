import type { Solver } from "@frog-jump/core-types";
import { arbitraries, oracle } from "@frog-jump/oracle";
import fc from "fast-check";
import { fuzz } from "../fuzz.js";
import { type Checks, failure, verify } from "../verify.js";

/** Random rivers: against the oracle, and against changed copies of themselves. */
export const properties: Checks = {};

function define<T extends unknown[]>(
  name: string,
  runs: number,
  build: (solver: Solver) => fc.IProperty<T>,
) {
  properties[name] = (solver) => fuzz(runs, build(solver));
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

define("a stone more cannot spoil a crossing, nor a stone less make one", 300, (solver) =>
  fc.property(anyRiver, fc.nat(), (stones, roll) => {
    const { crossable } = oracle(stones);
    const inner = stones[0]! + (roll % (stones.at(-1)! - stones[0]! + 1));
    const changed = crossable
      ? [...new Set([...stones, inner])].sort((a, b) => a - b)
      : stones.toSpliced(1 + (roll % Math.max(stones.length - 2, 1)), +(stones.length > 2));
    expectAnswer(solver, changed, crossable);
  }),
);

define("a path, or the stones up to the furthest, are a crossable river", 300, (solver) =>
  fc.property(anyRiver, (stones) => {
    verify(solver, stones);
    const outcome = solver.solve(stones);
    const reached = outcome.crossable
      ? outcome.path
      : stones.filter((at) => at <= outcome.furthest);
    expectAnswer(solver, reached, true);
  }),
);

/** Checks a river whose answer follows from the property, so the oracle is checked too. */
function expectAnswer(solver: Solver, stones: number[], crossable: boolean): void {
  const truth = oracle(stones);
  if (truth.crossable !== crossable) throw failure("the oracle breaks this property", stones);
  verify(solver, stones, truth);
}
