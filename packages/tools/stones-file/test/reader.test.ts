import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { readRivers } from "../src/index.js";
import { collect, read as readAll } from "./read.js";

fc.configureGlobal({ seed: 1, numRuns: 200 });

const RIVER = [0, 1, 3, 5, 6, 8];
const COLUMN = "0\n1\n3\n5\n6\n8\n";
const only = ({ rivers, notes }) => {
  expect(rivers).toHaveLength(1);
  return { stones: rivers[0].stones, notes };
};
const read = (...pieces) => readAll(pieces).then(only);
const readStones = (source) => collect(source).then(only);
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("the same river", () => {
  test.each([
    "0,1,3,5,6,8",
    "0; 1; 3; 5; 6; 8;",
    "  0 1  3 5 6 8\n\n\n",
    "0\t1\t3\t5\t6\t8\t\t",
    COLUMN,
    COLUMN.replaceAll("\n", "\r\n"),
    COLUMN.replaceAll("\n", "\r"),
    COLUMN.replaceAll("\n", ",,\n"),
    COLUMN.replaceAll("\n", ",\n"),
    "0,1,3,\n5,6,8,\n",
    "0,1,\n3,5,\n6,8",
    "\x1b[32m0\x1b[0m,1,3,5,6,8\x1b[m",
    "- 0\n- 1\n- 3\n- 5\n- 6\n- 8",
    "# a river\n0,1,3, # so far\n\n5,6,8 // done",
    "[0, 1, 3, 5, 6, 8]",
    JSON.stringify(RIVER, null, 2),
    "[0,1\n3,5\n6,8]",
    JSON.stringify({ stones: RIVER }),
    JSON.stringify({ id: 7, tags: [1], stones: RIVER, path: [0, 1], ok: true }, null, 2),
    "stones = 0, 1, 3, 5, 6, 8",
    "{0,1,3,5,6,8}",
    "```json\n[0,1,3,5,6,8]\n```",
    "０ １ ３ ５ ６ ８",
    '"0","1"," 3 ","5","6","8","",""',
    ",,\n,0,1,3,5,6,8,,\n,,",
    "-0 +1 3.0 0.5e1 600E-2 8.000000000000000000e+00",
    `\ufeff${COLUMN}`,
    `${COLUMN}\x1a`,
    "0\u00a01,\u202f3\u200b,5,6,8",
    utf16(`\ufeff${COLUMN.replaceAll("\n", "\r\n")}`),
    utf16(`\ufeff${COLUMN}`).swap16(),
    utf16(COLUMN),
    utf16(COLUMN).swap16(),
    // Windows-1252: a non-breaking space, curly quotes, a dash and a euro sign.
    Buffer.from("0,\xa01,3,5,6,8 # \x93caf\xe9\x94 \x96 5 \x80", "latin1"),
    "#stones\n0\n1 #TODO\n#comment\n3\n5\n6\n8 #done",
    JSON.stringify({ name: "no. #1 (a", url: "a://b", stones: RIVER, later: [{ path: [2, 1.5] }] }),
    `\u200e${COLUMN.replace("5", "\u20665\u2069")}`,
    "{ stones: [0, 1, 3, 5, 6, 8] }",
    "stones = [0,1,3,5,6,8]",
    "Input: stones = [0,1,3,5,6,8]",
    "int[] stones = {0, 1, 3, 5, 6, 8};",
    "stones = np.array([0, 1, 3, 5, 6, 8])",
    "/* was [0, 2] */ [0, 1, 3, 5, 6, 8]",
    "int stones[6] = {0, 1, 3, 5, 6, 8};",
    "var stones = List.of(0, 1, 3, 5, 6, 8);",
    "let stones = vec![0, 1, 3, 5, 6, 8];",
    `\`\`\`csv\nid,position\n${RIVER.map((at) => `"a,\nb",${at}\n`).join("")}\`\`\``,
    `\tPosition (m)\tnote\r${RIVER.map((at) => `7\t${at}\tit's #1\r\t\t\r`).join("")}`,
    `,position\n${RIVER.map((at, row) => `${row},${at}\n`).join("")}`,
    `Survey\n\nSTONE;Position\n${RIVER.map((at, row) => `${row + 1};${at}\n;\n`).join("")}`,
    `Exported\n${JSON.stringify({ ids: [2, 1], stones: RIVER.map(String) }, null, 1)}`,
    '{"name": null, "seen": "[4, 5]", "data": [0, 1, 3, 5, 6, 8]}',
    '# a level\n```json\n{"title": "“Mud”，again", "stones": [0, 1, 3, 5, 6, 8]}\n```',
    "stones = (0, 1, 3, 5, 6, 8)",
    "2026-01-09 09:41:07,123 INFO [42] (main) river [0, 1, 3, 5, 6, 8]",
    `tag,position\n# checked\n${RIVER.map((at) => `#${at}f，x,${at}\n`).join("")}// done`,
    `position,note\n# checked\n${RIVER.map((at) => `${at},Total loss\n`).join("")}`,
  ])("%j", async (text) => {
    expect(await read(text)).toEqual({ stones: RIVER, notes: [] });
  });

  test.each([
    [`position\n${COLUMN}`, '"position" on line 1'],
    [`River 7,\n\nPosition (m)\n${COLUMN}`, '"River 7," on line 1, "Position (m)" on line 3'],
    [`Exported: December 25, 2026\n${COLUMN}`, '"Exported: December 25, 2026" on line 1'],
    ["Frog's river\nposition,0,1,3,5,6,8,,", `"Frog's river" on line 1, "position" on line 2`],
    ["a,b,c,d,e,f\n0,1,3,5,6,8", '"a,b,c,d,e,f" on line 1'],
    ["sep=;\n0;1;3;5;6;8", '"sep=;" on line 1'],
    [`Survey (2024)\n${COLUMN}`, '"Survey (2024)" on line 1'],
    [`Year: 2024,\n${COLUMN}`, '"Year: 2024," on line 1'],
    [`zero\n${COLUMN}`, '"zero" on line 1'],
  ])("%j, with a note", async (text, skipped) => {
    expect(await read(text)).toEqual({
      stones: RIVER,
      notes: [`skipped as a heading: ${skipped}.`],
    });
  });
});

test("signs and the ends of the safe range are exact", async () => {
  const { stones } = await read("-9007199254740991 −3 –2 1e3 9.007199254740991e15");
  expect(stones).toEqual([1 - 2 ** 53, -3, -2, 1000, 2 ** 53 - 1]);
});

test("a dash in Windows-1252 is a minus", async () => {
  const { stones } = await read(
    Buffer.from("Distance \xe0 la rive\r\n\x963\r\n\x962\r\n0\r\n", "latin1"),
  );
  expect(stones).toEqual([-3, -2, 0]);
});

test.each([
  ["0\n1,234\n", /^line 2, column 1: "1,234" .* thousands separator/],
  ["1,234\n1235\n", /^line 2, column 1: .* thousands separator/],
  ["0\n1\n 3,0\n5", /^line 3, .*"3,0" .* decimal comma/],
  ["0\n1\u00a0234\n", /^line 2, column 1: .* thousands separator/],
  ['0\n"1,234"\n', /^line 2, column 1: .*1,234.* thousands separator/],
  ["0;1;3,5;6", /^line 1, column 5: "3,5" could be two stones, or .* decimal comma/],
  ["0, 1, 2,147,483,647", /"2,147" could be two stones, or .* thousands/],
  ["[0, 1, 2 500]", /"2 500" could be two stones, or .* thousands/],
  ...[
    "0,0\n1,0\n3,0",
    "0 1\n3 5\n6 8",
    "0,1,3\n10,11,13",
    "a,b,c\n0,1,3\n5,6,8",
    "0,1,,\n3,5,6,8",
  ].map((text) => [
    text,
    /could be one river, or several rivers or the rows of a table: put each river in/,
  ]),
  ["0\n1.2792e+06", /^line 2, .* exactly 1279200, or a number that was rounded/],
  ['{"stones": [0, 1.27921e6]}', /rounded/],
  [
    '{"stones": [0,\n1.00000000000000001]}',
    /^line 1, at stones\[1\]: "1.00000000000000001" is a fraction/,
  ],
  ['{"stones": [0, 1],\n"a": b}', /this JSON has a fault: .* only words are true/],
  ['{"stones": [0, 1],\n"a": 1,}', /^line 2: this JSON has a fault/],
  ['{"a": 1,\n"text": "[0, x]"}', /^line 1, at text: in this string, "x" is not a number/],
  [
    "stone,distance\n1,0\n2,1\n3,2\n4,9",
    /could be "stone", or "distance". To say which is the river, use --field/,
  ],
  ["[[0], [1], [2], [9]]", /rivers of one stone each, or the rows of one river/],
  ['{"stones": [[0], [1], [3]]}', /the rows of one river/],
  ["3\n10\n11\n13", /3 could be the first stone, or a count.* use --counted/],
  ["stones: 0\n1\n3", /could be part of a title, or the first stone/],
  ["A: 0,1,3\nB: 0,2", /^line 2, column 1: "B:" is not a number/],
  ["0, 1, 10⁹", /"10⁹" is not a number/],
  ["0\t1\t\t3", /empty cell/],
  ["name,position\nbank,#DIV/0!\na,1", /^line 2, column 2: "#DIV\/0!"/],
  ['note,position\r\n"a\r\nb",0\r\nc,x', /^line 4, column 2: "x"/],
  [utf16("\ufeff0,1,35").subarray(0, -1), /cut short/],
  [utf16(`\ufeff${" ".repeat(70_000)}0,1,35`).subarray(0, -1), /cut short/],
  [Buffer.from("０，１，３５").subarray(0, -1), /is not a number/],
  ["place,kind\n0,flat\n1,round", /^line 2, column 3: "flat" is not a number/],
  ["id,position\n1,0\n2,\n3,3", /^line 3, column 2: this row has no stone/],
  ["id,position\n1,0\n2,1\nTotal,9", /^line 4, column 2: this row is a total/],
  ["id;position\n1;0\n2;1,5", /^line 3, column 2: "1,5" .* decimal comma/],
  ["id,position\n1,0\n2,1,500", /^line 3, column 2: this row has more cells/],
  ["Survey\nid,position\n1,3\n\n2,1", /^line 5, column 2: 1 comes after 3/],
  ['id,position\n1,0\n"2,1\n3,3', /quote that is not closed/],
  ["- 2\n- 3\n4", /^line 3, column 1: only some .* bullet/],
  ['[{"x":0},{"x":1}]', /no list of numbers/],
  [`${[...Array(99).keys()]},9007199254740993,${[...Array(99).keys()]}`, /past the safe range/],
  ["3\n0 1 3", /^line 1, column 1: 3 .* --counted/],
  ["3\n5 6 8", /^line 1, column 1: 3 .* count/],
  ["3\n0\n1\n3", /^line 2, column 1: .* --counted/],
  ["0,1,x,5", /^line 1, column 5: "x" is not a number/],
  ["0\r\n1\r\ntotal", /^line 3, column 1: "total" is not a number/],
  ["0\n#N/A\n3", /^line 2, column 1: "#N\/A" is not a number/],
  ["O\n1\n3", /^line 1, column 1: "O" is not a number/],
  ["position\n0x\n1\n3", /^line 2, column 1: "0x" is not a number/],
  ["position\nNaN\n1", /^line 2, column 1: "NaN" is not a number/],
  ["#REF!,1,3", /^line 1, column 1: "#REF!" is not a number/],
  ["position\nzero\n1", /^line 2, column 1: "zero" is not a number/],
  ["n/a,1,3", /^line 1, column 1: "n\/a" is not a number/],
  ["O,1,3", /^line 1, column 1: "O" is not a number/],
  ["stones = [O, 1]", /^line 1, column 11: "O" is not a number/],
  ["0,0x10", /^line 1, column 3: "0x10" is not a number/],
  ["0,1-3", /^line 1, column 3: "1-3" is not a number/],
  ["0,,3", /^line 1, column 4: there is an empty cell/],
  ["0 1.5", /^line 1, column 3: "1.5" is a fraction/],
  ["1.00000000000000001", /is a fraction/],
  ["1e-400", /is a fraction/],
  ["0\n9007199254740993", /^line 2, column 1: "9007199254740993" is past the safe range/],
  ["-1e400", /past the safe range/],
  ["0,3,1", /^line 1, column 5: 1 comes after 3/],
  ["0 1 3,\n5 4 8,\n9 10 12", /^line 2, column 3: 4 comes after 5/],
  ["0\n1\n1", /^line 3, column 1: 1 is repeated/],
  ["[0, 1, 3", /^line 1, column 1: this list has no closing \]/],
  ["0\ntrue\n3", /^line 2, column 1: "true" is not a number/],
  ["0\n1\n[3, 5]", /^line 3, column 1: "\[3" is not a number/],
  ['{"stones": "0,1"}', /at stones: this is not a list/],
  ["[0, 1, x, 5]", /^line 1, column 8: "x" is not a number/],
  [utf16("−1\n0\n2"), /UTF-8/],
  [utf16("0\n1\u30003"), /UTF-8/],
  ["0\n1\0\n3", /binary/],
  ["[".repeat(65), /nested more than 64 deep/],
  ...["####", "#CALC!", "#NV", "#WERT!", "#ERROR!", "#¡VALOR!"].flatMap((cell) =>
    [",", "\n", ";", "\t", " "].map((gap) => [
      [0, 1, cell, 5, 6].join(gap),
      `"${cell}" is not a number`,
    ]),
  ),
  ["[0,1,#SPILL!,5]", /"#SPILL!" is not a number/],
  ["#SPILL!\n1\n3", /"#SPILL!" is not a number/],
  ...[
    "stones = xs + [5, 8]",
    "[0, 1] +\n[5, 8]",
    "stones = [0] * 5",
    "stones = range(0, 10)",
    "stones = cumsum([0, 1, 2])",
    "[0, 1] 3",
    "0, 1, [3, 5]x",
    "(3,)\n[0 2 3]",
    "moves = [-1, 0, 1]",
    "for move in [-1, 0, 1]:",
    "return [0, 1]",
    "Output: [0, 1, 3]",
    "- layout: [0, 1, 3]\n  path: [0, 3]",
    "assert go(0, 1) == True",
    "assert grid[0, 1] == True",
    "assert f([0] * 5) == True",
  ].map((text) => [text, /not clear that the list on this line is a river|is not a number/]),
  ["stones = [0, 1]\nassert f(stones) == True", /^river 2, line 2: this test has no list/],
  ["// [0, 1, 3]", /only comments/],
  ["nought, 1, 3, 5", /does not start with a number/],
  ["position,nought,1,3,5", /does not start with a number/],
  ["y0,1,3", /no stones: found only "y0,1,3" on line 1. Write them as 0, 1, 3/],
  ["nought, 1,\n3, 5", /could be part of a title, or the first stone/],
  [", 1, 3, 5", /empty cell before the first stone/],
  ['{"title":null,"index":[0,1,2],"data":[0,2,3]}', /could be "index", or "data"/],
  ['{"input":"0,1,3","path":[0,1]}', /at input: this is not a list/],
  ['{"position":null}\n{"position":1}', /^line 1, at position: this is not a list/],
  ['[{"position":0},{"id":1}]', /at \[1\]: this has no number under "position"/],
  ['{"cases":[{"stones":[0,1]},{"stones":[0,null,2]}]}', /at cases\[1\]\.stones\[1\]: null is not/],
  ['{"stones":[0,9007199254740993]}', /past the safe range/],
  ["name,position\n#a,0\n#b,x", /^line 3, column 2: "x"/],
  ["position,note\n0,a\n#CALC!\n3,c", /"#CALC!" is not a number/],
  ...[
    "  position\n0 0\n1 1\n2 3",
    "name position\na 0\nb 1",
    "id，position\n1，0\n2，1",
    "id,position_m\n1,0\n2,1",
  ].map((text) => [text, /If it is a table, part its cells with plain commas/]),
  ["", /it is empty/],
  ["[]", /there are no stones/],
  ["# nothing\n", /it is empty/],
  ["position\n", /found only "position" on line 1/],
  ["PK\x03\x04\x14\x00", /binary/],
])("%j is refused", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("on a command line, no word is a heading", () => {
  const typed = (text) => [...readRivers(text, { typed: true })][0].stones;
  expect(() => typed("solve 0 1 3")).toThrow('column 1: "solve" is not a number');
  expect(["stones = [0, 1]", "stones: 0 1"].map(typed)).toEqual([
    [0, 1],
    [0, 1],
  ]);
});

test("files are read, and a missing, oversized or folder one is named as such", async () => {
  const folder = mkdtempSync(join(tmpdir(), "frog-jump-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "stones.txt");
  await expect(readStones(file)).rejects.toThrow("no such file");
  await expect(readStones(folder)).rejects.toThrow("it is a folder");
  writeFileSync(file, COLUMN);
  expect((await readStones(file)).stones).toEqual(RIVER);
  truncateSync(file, 2 ** 29 + 1);
  await expect(readStones(file)).rejects.toThrow("larger than 512 MiB");
});

test("an endless input is refused at the stone past the limit", async () => {
  async function* endless() {
    while (true) yield Buffer.alloc(2 ** 16, "1,");
  }
  const error = await readStones(endless()).catch((error) => error);
  expect(error.code).toBe("TOO_LARGE");
  expect(error.message).toMatch(/^line 1: there are more than 10000000 stones/);
});

test("endless words are refused", async () => {
  async function* endless() {
    while (true) yield Buffer.alloc(2 ** 16, "y\n");
  }
  await expect(readStones(endless())).rejects.toThrow("no stones in the first 100000 words");
});

describe("properties", () => {
  test.each([",", ", ", "\n", "\r\n", ",\r  "])(
    "a long run parted by %j keeps its numbers and places",
    async (gap) => {
      const stones = Array.from({ length: 30_000 }, (_, stone) => (stone - 9) * 2 ** 38);
      expect((await read(stones.join(gap))).stones).toEqual(stones);
      const text = stones.with(2000, 7).join(gap);
      const lines = text.slice(0, text.indexOf(`${gap}7${gap}`) + gap.length).split(/\r\n?|\n/);
      await expect(read(text)).rejects.toThrow(
        `line ${lines.length}, column ${lines.at(-1).length + 1}: 7 comes after`,
      );
    },
  );

  test("where a long input is cut into chunks does not matter", () => {
    const stones = Array.from({ length: 9000 }, (_, stone) => stone * 7 - 999);
    const lines = stones.map(
      (at) => `"${at}"`.replace("-", "−") + (at % 900 === 1 ? ` # ${"9 ".repeat(3000)}` : ""),
    );
    const bytes = Buffer.from(`${lines.join("\r\n")}\r\n`);
    return fc.assert(
      fc.asyncProperty(fc.integer({ min: 50, max: 5000 }), async (size) => {
        const chunks = [];
        for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
        expect((await read(...chunks)).stones).toEqual(stones);
        await expect(read(...chunks, " x")).rejects.toThrow("line 9001, column 2:");
      }),
      { numRuns: 5 },
    );
  });
});
