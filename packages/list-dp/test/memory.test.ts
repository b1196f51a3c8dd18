import { families } from "@frog-jump/rivers";
import { expect, test } from "vitest";
import { solve } from "../src/index.js";

test("a path takes far less memory than a word for each state", () => {
  const stones = families.find(({ name }) => name === "needle").generate(50_000, 1);
  const history = 4 * 0.94 * stones.length ** 1.5;
  expect(solve(stones, { maxMemoryBytes: history / 4 })).toEqual(solve(stones));
});
