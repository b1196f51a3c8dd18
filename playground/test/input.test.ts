import { expect, test } from "vitest";
import { parse } from "../src/input.js";
import { positionAt, scaleOf, xOf } from "../src/river/scale.js";

test.each([
  "0,1,3",
  " 0 1 3;\n",
  "[0, 1, 3]",
  "(0, 1, 3)",
  "stones = -0 +1 3.0",
  "Example 1:\nInput: stones = [0,1,3]\nOutput: true",
  "Input: stones = [0,1,3] / Output: true",
  "０，１、３",
  "position\n0\n1\n3",
  "id,position\n1,0\n2,1\n3,3",
  '{"ids": [4, 5], "stones": [0, 1, 3]}',
])("%j is a river", (text) => expect(parse(text)).toMatchObject({ stones: [0, 1, 3], rivers: 1 }));

test.each([
  ["", "no stones"],
  ["hello frog", "Type their positions, such as 0, 1, 3."],
  ["[]", "Type their positions, such as 0, 1, 3."],
  ["0 3 1", "1 comes after 3"],
  ["0 0x10", '"0x10"'],
  ["0 1.5", "1.5"],
  ["0 9007199254740993", "safe range"],
  ["[0, 1], 3", "not clear"],
  ["0\n1\n3,500", "thousands"],
  ["0, 1, 10⁹", '"10⁹"'],
  ["2\n5\n6", "is a count, take it out"],
  ["Stone,Distance\n101,0\n102,1\n103,9", '"Stone", or "Distance". Keep only the river.'],
  [`${[...Array(2001).keys()]}`, "There are 2001 stones: this page takes at most 2000."],
])("case %#, %j, is refused", (text, words) => expect(parse(text).fault).toContain(words));

test("of several rivers, the first is taken", () => {
  expect(parse("[0,1] [0,2]")).toEqual({ stones: [0, 1], rivers: 2, notes: [] });
});

test("a click finds the position that is drawn there, at any span", () => {
  const stones = [1 - 2 ** 53, -3, 0, 1, 5, 2 ** 53 - 1];
  const scale = scaleOf(stones, 300);
  for (const at of [0, 1, -2, 3]) expect(positionAt(scale, xOf(scale, at) + 1)).toBe(at);
  expect(scale.width).toBeLessThan(2000);
});
