import { expect, test } from "vitest";
import { FRAGILE, fragileRivers, plainGroups } from "../src/index.js";
import { heldOut, training } from "../test/flawed/flaws.js";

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

test("the best of them catch all but three of the flawed solutions that chose them", () => {
  expect(missed(training, best)).toEqual([
    "queue, key '' + k + p",
    "long first, a window of 900 stones",
    "long first, 50000 steps",
  ]);
});

test("of the 135 that were held out, 131 are caught", () => {
  expect([heldOut.length, missed(heldOut, [...best, ...fragile.slice(75)]).length]).toEqual([
    135, 4,
  ]);
});
