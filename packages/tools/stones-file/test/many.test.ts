import { expect, test } from "vitest";
import { readRivers } from "../src/index.js";
import { readBatches } from "../src/input.js";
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
  else expect(await reading).toEqual(rivers.map((stones, at) => [stones, stated[at] ?? undefined]));
});

test.each([
  ["[[0, 1, 3], [0, 2]]"],
  ["[0, 1, 3]\n[0, 2]"],
  ['{"stones": [0, 1, 3]}\n{"stones": [0, 2]}'],
  ['{"stones": [[0, 1, 3], [0, 2]], "ids": [1, 2]}'],
  ["1. [0,1,3]\n2) [0,2]"],
  ["Case A [0,1,3]\nCase B [0,2]"],
  ['{"ok": true, "stones": [0,1,3]}\n{"stones": [0,2], "skip": false}'],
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
  [JSON.stringify({ test: "assert f([0,1,3]) == True\nassert f([0,2]) == False" }), true, false],
  ["Expected: true\nInput: [0,1,3]\n\nExpected: false\nInput: [0,2]"],
  ["{ { {0,1,3}, true }, { {0,2}, false } }"],
])("%j holds two rivers", async (text, first, second) => {
  expect(summary(await read([text]))).toEqual([
    [A, first],
    [B, second],
  ]);
});

test.each([
  ["[0,1,3]\n[0,2]\n[0,3,2]\n[0]", {}, /^river 3, line 3, column 6: 2 comes after 3/],
  ["[[0,1,3],\n[0,2],\n[O,1]]", {}, /^river 3, line 3, column 2: "O"/],
  [`[0,1,3]\n[0,2]\n${"[".repeat(65)}`, {}, /^river 3, line 3, column 65: .* nested/],
  ["[0,1,3]\n[0,2]\n[1_000, 2_000]", {}, /^river 3, line 3, column 2: "1_000"/],
  [
    '[{"a":[0,1,3]},\n{"a":[0,2]},\n{"a":[0,0]}]',
    {},
    /^river 3, line 1, at \[2\]\.a\[1\]: 0 is repeated/,
  ],
  ["[0,1,3]\n[0,2]\nf([0,5])", {}, /^river 3, line 3, column 3: it is not clear/],
  ["[[0,1,3],\n[0,2],\n[]]", {}, /^river 3, line 3: there are no stones/],
  ["[[0,1,3],\n[0,2],\n", {}, /^river 3, line 1: .* never closed/],
  [
    "3\n3\n0 1 3\n2\n0 2\n",
    { counted: true },
    /^river 3, line 1, column 1: the number of cases is 3 and there are 2/,
  ],
])("reading %j stops at the bad river, after the good ones", async (text, options, message) => {
  const seen = [];
  const reading = async () => {
    for (const { stones } of readRivers(text, options)) seen.push(stones);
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
  await expect(read(["2 1 5 1 7"], { counted: true })).rejects.toThrow(
    "a count of stones, or a number of cases",
  );
});

test.each(["4 0 1 2 5", "6 0 1 2 4 7", "2\n3\n0 1 3\n2\n0 2", "3 0 1 3\n3 0 1 2", "1 3 0 2 1"])(
  "without the flag, %j suggests it, and not sorting",
  async (text) => {
    const { message } = await read([text]).catch((error) => error);
    expect(message).toContain("--counted");
    expect(message).not.toMatch(/sort/);
  },
);

test.each([
  ["[0,1,3]\n", ""],
  ['{"stones":[0,1,3]}\n', ""],
  ["f([0,1,3]) // true\n", ""],
  ["3\n0 1 3\n", "", true],
  ["3 0 1 3\n", "999999\n", true],
])("rivers such as %j come out while the input goes on", async (river, first, counted) => {
  async function* endless() {
    yield first;
    while (true) yield river.repeat(1000);
  }
  for await (const batch of readBatches(endless(), { counted })) {
    if (batch.length > 0) return expect(batch[0].stones).toEqual(A);
  }
});

test("each river has the line that it starts on", async () => {
  const records = [A, B].map((stones) => JSON.stringify({ stones }, null, 1)).join("\n");
  const lines = async (text) => (await read([text])).rivers.map(({ line }) => line);
  expect([await lines(records), await lines("\n[0,\n1]\n\n[0,2]")]).toEqual([
    [1, 8],
    [2, 5],
  ]);
});

test.each([
  ["lists", (stones) => `[${stones}]`, "true"],
  ["records", (stones, expected) => JSON.stringify({ stones, expected }), ""],
])("a long file of %s keeps its lines, answers and faults", async (_, write, after) => {
  const all = Array.from({ length: 20_000 }, (_, at) => [0, at + 1]);
  const lines = all.map((stones, at) => write(stones, at === 14_999 || undefined));
  const pieces = (lines) =>
    lines
      .map((line) => `${line}\n`)
      .join("")
      .match(/.{1,20000}/gs);
  const { rivers } = await read(pieces(lines.toSpliced(15_000, 0, after)));
  expect(rivers.map(({ stones }) => stones)).toEqual(all);
  expect(rivers.filter(({ stated }) => stated)).toMatchObject([{ line: 15_000 }]);
  expect(rivers.at(-1).line).toBe(20_001);
  for (const bad of ["1.00000000000000001", "0"]) {
    const broken = lines.with(17_000, lines[0].replace("1", bad));
    await expect(read(pieces(broken))).rejects.toThrow(/^river 17001, line 17001, /);
  }
});
