import { createHash } from "node:crypto";
import { validateStones } from "@frog-jump/core-types";
import { expect, test } from "vitest";
import { FRAGILE, fragileRivers, isWithin, plainGroups } from "../src/index.js";
import { heldOut, training } from "./flawed/flaws.js";
import { searches, solution } from "./flawed/searches.js";

const fragile = [...fragileRivers(FRAGILE.usual)];
const plain = Object.values(plainGroups("leetcode")).flat();
const best = [...fragile.slice(0, 75), ...plain];
const catches =
  (canCross) =>
  ({ stones, truth }) =>
    canCross(stones) !== truth.crossable;

function missed(flaws, rivers) {
  // Like flaws are caught by the same rivers, so the last few catchers go first.
  let catchers = [];
  const escapes = ({ canCross }) => {
    const catcher = [...catchers, ...rivers].find(catches(canCross));
    if (catcher) catchers = [...new Set([catcher, ...catchers])].slice(0, 3);
    return !catcher;
  };
  return flaws.filter(escapes).map(({ name }) => name);
}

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

test("the best of them catch all but three of the flawed solutions that chose them", () => {
  expect(missed(training, best)).toEqual([
    "queue, key '' + k + p",
    "long first, a window of 900 stones",
    "long first, 50000 steps",
  ]);
});

test("nine in ten of those that were held out are caught, even by the first 300", () => {
  const escaped = missed(heldOut, [
    ...best,
    ...fragile.slice(75, process.env.FUZZ ? undefined : 300),
  ]);
  expect(heldOut.length).toBeGreaterThanOrEqual(training.length / 2);
  expect(escaped.length).toBeLessThanOrEqual(heldOut.length / 10);
});
