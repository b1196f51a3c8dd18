import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { readRivers } from "../src/read.js";
import files from "./files.json";
import { read } from "./read.js";

const [A, B] = [
  [0, 1, 3],
  [0, 2],
];
const summary = ({ rivers }) => rivers.map(({ stones, stated }) => [stones, stated?.crossable]);

test.each(files)("$why", async ({ text, counted, rivers, stated = [], refuse }) => {
  const reading = read([text], { counted }).then(summary);
  if (refuse) await expect(reading).rejects.toThrow(refuse);
  else expect(await reading).toEqual(rivers.map((stones, at) => [stones, stated[at]]));
});

test.each([
  ["[[0, 1, 3], [0, 2]]"],
  ["[0, 1, 3]\n[0, 2]"],
  ['{"stones": [0, 1, 3]}\n{"stones": [0, 2]}'],
  ['{"stones": [[0, 1, 3], [0, 2]], "ids": [1, 2]}'],
  ["1. [0,1,3]\n2) [0,2]"],
  ["Case A [0,1,3]\nCase B [0,2]"],
  ["int[] a = new int[]{0,1,3};\nint[] b = {0,2};\nint c = dp[0][1] + f(2);"],
  ['{"ok": true, "stones": [0,1,3]}\n{"stones": [0,2], "skip": false}'],
  ["assert f([0,1,3]) != False\nassertFalse(f([0,2]))", undefined, false],
  [
    "403. Frog Jump\n**Input:** stones = [0,1,3]\n**Output:** true\n\nInput: [0,2]\nOutput: false\n2 <= n <= 2000",
    true,
    false,
  ],
  ["cases = [\n  ([0,1,3], True),\n  ([0,2], False),\n]", true, false],
  ['[{"expected": true, "stones": [0,1,3]}, {"expected": false, "stones": [0,2]}]', true, false],
  [
    '{"cases": [{"input": {"stones": [0,1,3]}, "answer": true}, {"input": {"stones": [0,2]}}]}',
    true,
  ],
  ['id,stones,expected\n1,"[0,1,3]",TRUE\n2,"[0,2]",FALSE', true, false],
  ["- stones: [0,1,3]\n  expected: true\n- stones: [0,2]\n  expected: false", true, false],
  ["{\n{[]int{0,1,3}, true},\n{[]int{0,2}, false},\n}", true, false],
  ["{ { {0,1,3}, true }, { {0,2}, false } }", true, false],
])("%j holds two rivers", async (text, first, second) => {
  expect(summary(await read([text]))).toEqual([
    [A, first],
    [B, second],
  ]);
});

test.each([
  ["Range [0, 100]\n[0,1,3]", "rivers: line 2 [0,1,3]; passed over: line 1."],
  ["[0,1,3]\nand also 0, 5, 9", "passed over: line 2"],
  ["[0,1,3]\nf(list(range(0, 9)))", "passed over: line 2"],
])("what is passed over in %j is named", async (text, note) => {
  expect(await read([text])).toMatchObject({
    rivers: [{ stones: A }],
    notes: [expect.stringContaining(note)],
  });
});

test.each([
  ["[0,1,3]\n[0,2]\n[0,3,2]\n[0]", {}, /^river 3, line 3, column 6: 2 comes after 3/],
  ["[[0,1,3],\n[0,2],\n[O,1]]", {}, /^river 3, line 3, column 2: "O"/],
  [`[0,1,3]\n[0,2]\n${"[".repeat(65)}`, {}, /^river 3, line 3, column 65: .* nested/],
  ["[0,1,3]\n[0,2]\nf([1_000, 2_000])", {}, /^river 3, line 3, column 4: "1_000"/],
  ["[0,1,3]\n[0,2]\n[true, false]", {}, /^river 3, line 3, column 2: "true"/],
  ["[[0,1,3],\n[0,2],\n[]]", {}, /^river 3, line 3, column 1: there are no stones/],
  ["[[0,1,3],\n[0,2],\n", {}, /^river 3, line 1, column 1: .* no closing \]/],
  [
    "3\n3\n0 1 3\n2\n0 2\n",
    { counted: true },
    /^river 3, line 1, column 1: the number of cases is 3 and there are 2/,
  ],
])("reading %j stops at the bad river, after the good ones", async (text, options, message) => {
  const seen = [];
  const reading = async () => {
    for await (const { stones } of readRivers(Readable.from([Buffer.from(text)]), options))
      seen.push(stones);
  };
  await expect(reading()).rejects.toThrow(message);
  expect(seen).toEqual([A, B]);
});

test.each(["0,1,3\nfalse", "Input: 0 1 3\nOutput: false"])(
  "%j states an answer for a bare list",
  async (text) => {
    expect(summary(await read([text]))).toEqual([[A, false]]);
  },
);

test("a counted file that fits both readings is refused", async () => {
  // Either 2 stones and then 1, or 2 cases of 1 stone.
  await expect(read(["2 1 5 1 7"], { counted: true })).rejects.toThrow("fits both");
});

test.each(["4 0 1 2 5", "6 0 1 2 4 7", "2\n3\n0 1 3\n2\n0 2", "3 0 1 3\n3 0 1 2", "1 3 0 2 1"])(
  "without the flag, %j suggests it, and not sorting",
  async (text) => {
    const { message } = await read([text]).catch((error) => error);
    expect(message).toContain("--counted");
    expect(message).not.toMatch(/sort/);
  },
);

test.each(["[0,1,3]\n", '{"stones":[0,1,3]},', "f([0,1,3]) ", '{"input":[0,1,3]}\n'])(
  "rivers such as %j come out while the input goes on",
  async (river) => {
    async function* endless() {
      yield Buffer.from('{"cases": [');
      while (true) yield Buffer.from(river.repeat(1000));
    }
    const rivers = readRivers(endless(), {});
    expect((await rivers.next()).value.stones).toEqual(A);
    await rivers.return();
  },
);
