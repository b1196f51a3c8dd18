import { expect, test } from "vitest";
import { isWithin, showStones } from "../src/index.js";

const open = (size) => [...Array(size).keys()];

test("the usual limits are 2 to 2,000 stones, from 0 to under 2^31", () => {
  const within = (stones) => isWithin("leetcode", stones);
  expect([open(2), open(2000), [0, 2 ** 31 - 1]].map(within)).toEqual([true, true, true]);
  expect([open(1), open(2001), [1, 2], [0, 2 ** 31]].filter(within)).toEqual([]);
});

test("a long river is shown by its ends, and says how many are left out", () => {
  expect(showStones(open(40))).toBe(JSON.stringify(open(40)));
  expect(showStones(open(41))).toMatch(/^\[0,1,.*,11, \.\.\. 17 more \.\.\., 29,.*,40\]$/);
});
