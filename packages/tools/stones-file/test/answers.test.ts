import { expect, test } from "vitest";
import { read } from "./read.js";

test.each([
  "[0,1,3]\n[0,2]\ntrue\nfalse",
  "[0,1,3]\n# [0,2]\nfalse",
  "[0,1,3]\nSo the frog should output false.",
  "[0,1,3]\nOutput: false if it cannot",
  "Return true or false.\n[0,1,3]",
  '{"stones":[0,1,3],"flags":[1,false]}',
  '{"expected":false,"cases":[[0,1,3],[0,2]]}',
  "[0,1,3]\nYour output: false",
  "[0,1,3] false start",
  "[0,1,3] my code returns false",
  "It is false that [0,1,3] is long",
])("%j states no answer", async (text) => {
  expect((await read([text])).rivers.filter(({ stated }) => stated)).toEqual([]);
});

test.each([
  "assertNotEquals(f([0,1,3]), false)",
  "expect(f([0,1,3])).not.toBe(false)",
  "assert not f([0,1,3]) == False",
  "if (f([0,1,3]) == false) fail();",
  "assertFalse(f([0,1,3]) == true)",
  "assertFalse(f([0,1,3]) == expected)",
  "expect(f([0,1,3]) == true).toBe(false)",
  "expect(f([0,1,3]))\n  .not.toBe(false)",
  "EXPECT_NE(f({0,1,3}), false);",
  "print(f([0,1,3]), flush=False)",
  "print(f([0,1,3]) == want)  # False",
  "f([0,1,3]) // got false",
  "f([0,1,3]) // false if it cannot",
  "a = f([0,2])\nb = f([0,1,3])\nassert a == False",
])("%j has no plain true or false, so it is refused", async (text) => {
  await expect(read([text])).rejects.toThrow("not clear that the list");
});

test.each([
  ["comments", "# see (1) and [0, 2]\n"],
  ["prose", "The 3 frogs (all green) rest.\n"],
])("a long preamble of %s, or a long tail, does no harm", async (_, line) => {
  const long = line.repeat(12_000);
  for (const text of [`${long}[0,1,3]`, `${long}0\n1\n3`, `[0,1,3]\n${long}`])
    expect((await read([text])).rivers).toMatchObject([{ stones: [0, 1, 3] }]);
});
