import { winChance } from "@frog-jump/routes";
import { expect, test } from "vitest";
import { ladder } from "../src/ladder.js";

const levels = ladder();

test("each of 20 levels can be won and lost, and is harder than the last", () => {
  const chances = [1, ...levels.map((stones) => winChance(stones)), 0];
  expect(chances).toEqual([...new Set(chances)].sort((a, b) => b - a));
  expect(levels).toHaveLength(20);
});

test("after the third, always jumping longest fails", () => {
  for (const stones of levels.slice(3)) {
    let at = 0;
    for (let jump = 0, next = 1; next; at += next, jump = next)
      next =
        [jump + 1, jump, jump - 1].find((length) => length > 0 && stones.includes(at + length)) ??
        0;
    expect(at).toBeLessThan(stones.at(-1));
  }
});
