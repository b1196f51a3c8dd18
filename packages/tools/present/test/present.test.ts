import { expect, test } from "vitest";
import { duration, either, megabytes, plural, shorten, showStones } from "../src/index.js";
import { textTable } from "../src/table.js";

const open = (size) => [...Array(size).keys()];

test("numbers have three digits and a unit", () => {
  expect([0.000_123_4, 0.9996, 12.34, 2500].map(duration)).toEqual([
    "123 ns",
    "1 ms",
    "12.3 ms",
    "2.5 s",
  ]);
  expect([9, 3e6].map(megabytes)).toEqual(["<1 MB", "3 MB"]);
  expect([1, 2].map((amount) => plural(amount, "stone"))).toEqual(["1 stone", "2 stones"]);
});

test("a long list is shown by its ends, and says how many are left out", () => {
  expect(showStones(open(40))).toBe(JSON.stringify(open(40)));
  expect(showStones(open(41))).toMatch(/^\[0,1,.*,11, \.\.\. 17 more \.\.\., 29,.*,40\]$/);
  expect(shorten(open(25))).toBe("0 1 2 3 4 5 6 7 ... 9 more ... 17 18 19 20 21 22 23 24");
  expect(either([1, 2, 3])).toBe("1, 2 or 3");
});

test("a table is aligned, and keeps its text as text", () => {
  expect(
    textTable([
      ["a\x1b", "1"],
      ["b", ["22", "333"]],
    ]),
  ).toBe("a\\u001b    1\nb         22\n         333");
});
