import { expect, test, vi } from "vitest";
import { FrogJumpError, memoryLimit, validateStones } from "../src/index.js";

test.each([
  [new Set([0]), "The stones are [object Set]: pass an array"],
  ["0,1", 'The stones are the string "0,1": pass an array'],
  [[0, 1.5], "stones[1] is 1.5: use a whole number"],
  [[0, "1"], 'stones[1] is the string "1": use a whole number'],
  [[0, 1n], "stones[1] is the bigint 1n: use a whole number"],
  [[0, 4, 4], "stones[2] is 4, as is the one before: remove one."],
  [[0, 4, 3], "stones[2] is 3, below the 4 before it: sort"],
])("message %# names the value and the remedy", (stones, message) => {
  expect(() => validateStones(stones)).toThrow(message);
});

test("the default memory limit is 1 GiB", () => {
  expect([memoryLimit(), memoryLimit({})]).toEqual([2 ** 30, 2 ** 30]);
});

test("instanceof holds across copies of the class, and for nothing else", async () => {
  vi.resetModules();
  const { FrogJumpError: Copy } = await import("../src/error.js");
  expect(Copy).not.toBe(FrogJumpError);
  expect(new Copy("EMPTY", "") instanceof FrogJumpError).toBe(true);
  for (const other of [new Error(), null, "EMPTY"])
    expect(other instanceof FrogJumpError).toBe(false);
});

test.each([
  [(at) => at + 0.5, "NOT_AN_INTEGER"],
  [(at) => `${at}`, "NOT_AN_INTEGER"],
  [() => NaN, "NOT_AN_INTEGER"],
  [() => Infinity, "NOT_AN_INTEGER"],
  [(at) => at - 2, "DUPLICATE"],
  [(at) => at - 3, "NOT_ASCENDING"],
])("fault %# is found at every place in a longer river", (spoil, code) => {
  for (let index = 1; index < 14; index++) {
    const stones = Array.from({ length: 14 }, (_, stone) => 2 * stone);
    expect(() => validateStones(stones.with(index, spoil(stones[index])))).toThrow(
      expect.objectContaining({ code, index }),
    );
    const unsafe = stones.map((at, stone) => (stone < index ? at : 2 ** 53 + at));
    expect(() => validateStones(unsafe)).toThrow(expect.objectContaining({ index }));
  }
});
