import { validateStones } from "@frog-jump/core-types";
import { oracle } from "@frog-jump/oracle";
import { cook, families } from "@frog-jump/rivers";
import { isTrapped } from "@frog-jump/rivers/parts";
import { expect, test } from "vitest";
import { mutator } from "../src/hunt/mutate.js";

test.each(families)(
  "every recipe that comes from $name gives a river of the size",
  ({ recipe }) => {
    const { mutate } = mutator(1);
    for (let step = 0; step < 150; step++) {
      recipe = mutate(recipe);
      const size = 10 + ((step * step) % 300);
      const stones = cook(recipe, size, step);
      validateStones(stones);
      expect([stones.length, isTrapped(recipe) && oracle(stones).crossable], `${recipe}`).toEqual([
        size,
        false,
      ]);
    }
  },
);

test("a seed fixes the changes", () => {
  const tenth = (seed, { mutate } = mutator(seed)) =>
    Array(10).fill().reduce(mutate, families[0].recipe);
  expect(tenth(1)).toEqual(tenth(1));
  expect(tenth(1)).not.toEqual(tenth(2));
});

test("the first choice depends on the seed", () => {
  const firsts = new Set(Array.from({ length: 20 }, (_, seed) => mutator(seed).below(1000)));
  expect(firsts.size).toBeGreaterThan(15);
});
