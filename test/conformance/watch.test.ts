import { readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { solver } from "@frog-jump/auto";
import { checks } from "@frog-jump/conformance/checks";
import { watch } from "@frog-jump/conformance/watch";
import { expect, test } from "vitest";

const loopsIf = (when) => ({
  ...solver,
  solve(stones, options) {
    while (when(stones));
    return solver.solve(stones, options);
  },
});
const limits = { checkMs: 20, callMs: 1000 };
/** For a check whose first call hangs. No other call is made, which a busy machine could delay. */
const brief = { checkMs: 20, callMs: 50 };

test("an endless loop fails, with the river that it was given", () => {
  const looping = loopsIf((stones) => `${stones}` === "0,1,5");
  expect(() => watch(checks["every river within a span of 14"], looping, limits)).toThrow(
    "solve did not return within 1 s\nRiver: [0,1,5]",
  );
});

test("a long river is saved", () => {
  const stones = [...Array(777).keys()];
  let file = "";
  try {
    watch(
      (each) => each.solve(stones),
      loopsIf(() => true),
      brief,
    );
  } catch ({ message }) {
    file = message.split("777 stones, saved in ")[1];
  }
  expect(JSON.parse(readFileSync(file))).toEqual(stones);
  rmSync(dirname(file), { recursive: true });
});

test("a check may outlast the limit for one call, and its own failure is kept", () => {
  const long = (each) => {
    for (const end = Date.now() + 1100; Date.now() < end; ) each.canCross([0, 1]);
    throw new Error("the end");
  };
  expect(() => watch(long, solver, limits)).toThrow("the end");
});

test("a solver that tidies up in a finally is never stopped before it has", () => {
  let isBusy = false;
  const tidy = {
    ...solver,
    canCross(stones) {
      if (isBusy) return false;
      isBusy = true;
      try {
        for (const end = Date.now() + 50; Date.now() < end; );
        return solver.canCross(stones);
      } finally {
        isBusy = false;
      }
    },
  };
  const answers = [];
  watch((each) => answers.push([0, 1, 2].map(() => each.canCross([0, 1]))), tidy, limits);
  expect(answers).toEqual([[true, true, true]]);
});
