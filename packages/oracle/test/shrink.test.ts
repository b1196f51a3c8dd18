import { expect, test } from "vitest";
import { fragileRivers, oracle, plainGroups, shrink } from "../src/index.js";
import { solution } from "./flawed/searches.js";

const rivers = [...Object.values(plainGroups("leetcode")).flat(), ...fragileRivers(75)];

/** The river that a solution's first failure shrinks to, and whether the shrinking ran to its end. */
function shrunk(canCross, limits = { calls: 20_000, ms: Infinity }) {
  let { stones } = rivers.find(({ stones, truth }) => canCross(stones) !== truth.crossable);
  const search = shrink(stones, limits);
  let step = search.next();
  for (let fails = false; !step.done; step = search.next(fails)) {
    fails = canCross(step.value) !== oracle(step.value).crossable;
    if (fails) stones = step.value;
  }
  return { stones, finished: step.value };
}

test("a key of two numbers run together shrinks to 200 stones", () => {
  const canCross = solution("queue", { key: (_, p, k) => `${p}${k}` });
  expect(shrunk(canCross)).toEqual({
    stones: expect.toSatisfy(({ length }) => length <= 200),
    finished: true,
  });
  expect(shrunk(canCross, { calls: 50, ms: Infinity }).finished).toBe(false);
});
