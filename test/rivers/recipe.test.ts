import { oracle } from "@frog-jump/oracle";
import { cook, families } from "@frog-jump/rivers";
import { expect, test } from "vitest";

test.each(families)(
  "the recipe of $name is about as hard as the family",
  ({ recipe, generate }) => {
    expect(oracle(cook(recipe, 1000, 1)).states / oracle(generate(1000, 1)).states).toBeCloseTo(
      1,
      0.6,
    );
  },
);

test("two stretches of one kind get different stones", () => {
  const stones = cook(
    [
      ["uneven", 0.5, 64, 8],
      ["uneven", 0.5, 64, 8],
    ],
    200,
    1,
  );
  const gaps = (from) =>
    stones
      .slice(from + 1, from + 9)
      .map((at, step) => at - stones[from + step])
      .sort();
  expect(gaps(150)).not.toEqual(gaps(10));
});

test.each([
  [[["comb", 1, 0]], 10, 'recipe[0] is ["comb",1,0]: it puts a stone at 0 after one at 0'],
  [[["paved", 0.5], ["comb", 1, 1.5], ["trap"]], 20, 'recipe[1] is ["comb",1,1.5]'],
  [[["lattice", 1, 2.5]], 10, 'recipe[0] is ["lattice",1,2.5]'],
  [[["comb", 1, -1]], 10, 'recipe[0] is ["comb",1,-1]'],
  [[["comb", 1, 2 ** 52]], 10, 'recipe[0] is ["comb"'],
  [[["paved", 1], ["needle"]], 20, 'recipe[1] is ["needle"]'],
  [
    [
      ["paved", 1],
      ["swamp", 1],
    ],
    10,
    'recipe[1] is ["swamp",1]: start it with one of paved',
  ],
  [["paved", 1], 10, 'recipe[0] is "paved"'],
  [[["gravel", 1, 0.001]], 99, "its density"],
  [[["tracks", 1, 0, 1]], 99, "must be positive"],
  [[["tracks", 1, 0.5, 0]], 99, "must be positive"],
  [[["tracks", 1e6, 0.5, 1]], 99, "too many stones"],
  [[["fork", 1, 1.5, 0.2]], 99, "a whole number"],
  [[["uneven", 1, 0, 2]], 99, "a period"],
  [[["holes", 1, Infinity]], 99, 'recipe[0] is ["holes"'],
  [[["paved", 1], ["trap"]], 2, "The size is 2: this recipe makes 3 to"],
  ...[0, 1.5, NaN, 1e7 + 1].map((size) => [[["paved", 1]], size, `The size is ${size}`]),
  [undefined, 10, "no array"],
])("cook refuses %j at size %d", (recipe, size, message) => {
  expect(() => cook(recipe, size, 1)).toThrow(message);
});

test.each([
  [[], 3, [0, 1, 2]],
  [
    [
      ["comb", 0, 0],
      ["paved", 7],
    ],
    3,
    [0, 1, 2],
  ],
  [[["comb", 1, 1.5]], 1, [0]],
  [[["gravel", 1, 0]], 3, [0, 1, 2]],
  [[["trap"]], 3, [0, 4, 5]],
])("odd numbers that give a valid river stand: %j", (recipe, size, stones) => {
  expect(cook(recipe, size, 1)).toEqual(stones);
});

test("after a fork, a frog of every stride from 4 to 27 lands on each tooth", () => {
  const teeth = cook([["fork", 1, 64, 0.19]], 20_000, 1);
  expect(oracle(teeth).states - oracle(teeth.slice(0, -1)).states).toBe(24);
});

test("teeth come in pairs, or at uneven places that repeat", () => {
  expect(cook([["pairs", 1, 10, 3]], 6, 1)).toEqual([0, 3, 10, 13, 20, 23]);
  const [, a, b, ...rest] = cook([["uneven", 1, 50, 3]], 7, 1);
  expect(rest).toEqual([50, 50 + a, 50 + b, 100]);
  expect(new Set([a, b - a, 50 - b]).size).toBeGreaterThan(1);
});
