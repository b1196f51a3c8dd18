import { expect, test } from "vitest";
import { isWithin, plainGroups } from "../src/index.js";

const open = (size) => [...Array(size).keys()];

test("the usual limits are 2 to 2,000 stones, from 0 to under 2^31", () => {
  const within = (stones) => isWithin("leetcode", stones);
  expect([open(2), open(2000), [0, 2 ** 31 - 1]].map(within)).toEqual([true, true, true]);
  expect([open(1), open(2001), [1, 2], [0, 2 ** 31]].filter(within)).toEqual([]);
});

test("the longest river of each family is marked, for the race against the textbook", () => {
  const marked = plainGroups("leetcode").families.filter(({ family }) => family);
  expect(new Set(marked.map(({ stones }) => stones.length))).toEqual(new Set([2000]));
  expect(marked.map(({ family }) => family)).toContain("gravel");
});
