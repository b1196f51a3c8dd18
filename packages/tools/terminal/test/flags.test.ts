import { expect, test } from "vitest";
import { countIn, toSeconds, toSeed } from "../src/index.js";

const toSize = countIn(10, 1e7);

test("numbers are read with their units", () => {
  expect(["2", "2s", "250ms"].map(toSeconds)).toEqual([2, 2, 0.25]);
  expect(["20_000", "2.5k", "1M"].map(toSize)).toEqual([20_000, 2500, 1e6]);
  expect(toSeed("4294967295")).toBe(2 ** 32 - 1);
});

test.each([
  [toSeconds, "1ms"],
  [toSeconds, "soon"],
  [toSize, "11m"],
  [toSeed, "4294967296"],
])("%o refuses %s", (parse, text) => {
  expect(() => parse(text)).toThrow("Use ");
});
