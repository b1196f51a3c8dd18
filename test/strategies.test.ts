import { expect, test } from "vitest";
import { strategies } from "../bench/src/solvers.js";

// Not in the conformance suite, which must keep passing the strategies that it has passed.
test.each(strategies())("$name reports a stone at -0 as 0", async ({ path }) => {
  const { solve } = await import(path);
  expect(solve([-0])).toEqual({ crossable: true, path: [0] });
  expect(solve([-0, 1])).toEqual({ crossable: true, path: [0, 1] });
  expect(solve([-1, -0])).toEqual({ crossable: true, path: [-1, 0] });
  expect(solve([-1, -0, 2])).toEqual({ crossable: true, path: [-1, 0, 2] });
  expect(solve([-0, 5])).toEqual({ crossable: false, furthest: 0 });
  expect(solve([-1, -0, 5])).toEqual({ crossable: false, furthest: 0 });
});
