import { validateStones } from "@frog-jump/core-types";
import { expect, test } from "vitest";
import { LONG_LENGTHS, longRivers, oracle } from "../src/index.js";

test("every doubling from 3,000 to 70,000 stones holds one of the lengths", () => {
  const lengths = [3000, ...LONG_LENGTHS];
  expect(LONG_LENGTHS.filter((length, before) => length >= 2 * lengths[before])).toEqual([]);
  expect(lengths.at(-1)).toBe(70_000);
});

test.each(LONG_LENGTHS)("at %i stones, each place has a river of each answer", (length) => {
  const kinds = new Set();
  for (const { name, lay } of longRivers(length)) {
    const stones = lay();
    validateStones(stones);
    expect(stones.length).toBe(length);
    kinds.add(`${name}: ${oracle(stones).crossable}`);
  }
  for (const where of ["at the start", "in the middle", "at the end"])
    for (const answer of [true, false])
      expect(kinds).toContain(`a long river, fragile ${where}: ${answer}`);
});
