import { createHash } from "node:crypto";
import { validateStones } from "@frog-jump/core-types";
import { expect, test } from "vitest";
import { FRAGILE, fragileRivers, isWithin } from "../src/index.js";
import { searches, solution } from "./flawed/searches.js";

const fragile = [...fragileRivers(FRAGILE.usual)];
const catches =
  (canCross) =>
  ({ stones, truth }) =>
    canCross(stones) !== truth.crossable;

test("the rivers are valid, within the usual limits, of both answers, and do not change", () => {
  const hash = createHash("sha256");
  for (const { stones } of fragile) {
    validateStones(stones);
    expect(isWithin("leetcode", stones)).toBe(true);
    hash.update(Int32Array.from(stones));
  }
  expect(fragile.filter(({ truth }) => !truth.crossable).length).toBeGreaterThan(150);
  expect(hash.digest("hex").slice(0, 8)).toBe("933b9400");
});

test.each(searches)("with no flaw, the search %s is right", (search) => {
  expect(fragile.slice(0, 15).some(catches(solution(search)))).toBe(false);
});
