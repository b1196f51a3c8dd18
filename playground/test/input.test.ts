import { expect, test } from "vitest";
import { parse } from "../src/input.js";
import { positionAt, scaleOf, xOf } from "../src/river/scale.js";

test.each([
  "0,1,3",
  " 0 1\n3;\n",
  "[0, 1, 3]",
  "(0, 1, 3)",
  "stones = -0 +1 3.0",
  "Example 1:\nInput: stones = [0,1,3]\nOutput: true",
  "０，１、３",
])("%j is a river", (text) => expect(parse(text)).toEqual({ stones: [0, 1, 3] }));

test.each([
  ["", "no stones"],
  ["0 3 1", "stones[2] is 1"],
  ["0 0x10", '"0x10"'],
  ["0 1.5", "1.5"],
  ["0 9007199254740993", "whole number"],
  ["0, [1, 3]", '"[1"'],
  ["[0, 1], 3", '"[0"'],
  ["[0,1] [0,2]", '"[0"'],
  [`${[...Array(2001).keys()]}`, "There are 2001 stones: pass at most 2000."],
])("case %#, %j, is refused", (text, words) => expect(parse(text).fault).toContain(words));

test("a click finds the position that is drawn there, at any span", () => {
  const stones = [1 - 2 ** 53, -3, 0, 1, 5, 2 ** 53 - 1];
  const scale = scaleOf(stones, 300);
  for (const at of [...stones, -2, 3]) expect(positionAt(scale, xOf(scale, at) + 1, 7)).toBe(at);
  expect(scale.width).toBeLessThan(2000);
});
