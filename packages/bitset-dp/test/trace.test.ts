import { oracle, verify } from "@frog-jump/conformance";
import { families } from "@frog-jump/rivers";
import { expect, test } from "vitest";
import { solve, solver } from "../src/index.js";

// A low limit shortens the stretches, so a small river is traced through many checkpoints.
test.each(families)("a path through $name survives checkpoints", ({ generate }) => {
  const stones = generate(4000, 1);
  const truth = oracle(stones);
  const crossable = truth.crossable ? stones : stones.filter((at) => at <= truth.furthest);
  verify(solver, crossable, undefined, { maxMemoryBytes: 300_000 });
});

test("a path takes far less memory than its history, at a bit per state", () => {
  const stones = families.find(({ name }) => name === "needle").generate(300_000, 1);
  const history = (0.94 * stones.length ** 1.5) / 8;
  expect(solve(stones, { maxMemoryBytes: history / 3 })).toEqual(solve(stones));
});
