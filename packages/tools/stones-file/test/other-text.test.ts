// What stands beside the stones, in a table or a record, is data: it may be any text at all.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readRivers } from "../src/index.js";

const PIECES = [
  ...`"',;|\t\n\r#\\[]{}()，、“”（）\u2028\ufeff\ue000\0 07x`,
  ...[
    "//",
    "/*",
    "*/",
    "```",
    "#ff0000",
    "#N/A",
    "[4,5]",
    "true",
    "1.5e9",
    "position",
    '{"stones":[9]}',
  ],
];
const texts = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join("")),
  fc.string({ unit: "binary" }),
);
const rows = fc
  .array(fc.tuple(texts, texts), { minLength: 2, maxLength: 8 })
  .map((all) => all.map(([before, after], row) => ({ before, position: row * row, after })));
const check = (property) =>
  fc.assert(property, { seed: 1, numRuns: 500 * Number(process.env.FUZZ ?? 1) });
const riversIn = (text) => [...readRivers(text)].map(({ stones }) => stones);
const riverOf = (all) => all.map(({ position }) => position);

test.each([",", ";", "\t"])("no other cell of a table parted by %j changes the river", (gap) => {
  // As a spreadsheet saves it: in quotes only where it must be.
  const cell = (text) =>
    /["\r\n]/.test(text) || text.includes(gap) ? `"${text.replaceAll('"', '""')}"` : text;
  check(
    fc.property(rows, (all) => {
      const lines = all.map(({ before, position, after }) =>
        [cell(before), position, cell(after)].join(gap),
      );
      const text = [["name", "position", "note"].join(gap), ...lines].join("\n");
      expect(riversIn(text)).toEqual([riverOf(all)]);
    }),
  );
});

test.each([
  [
    "a record",
    (all) => JSON.stringify({ name: all[0].before, stones: riverOf(all), note: all[0].after }),
  ],
  [
    "a record with one list",
    (all) => JSON.stringify({ data: riverOf(all), notes: { a: all[0].after } }, null, 1),
  ],
  ["rows", (all) => JSON.stringify(all)],
  ["rows as JSON Lines", (all) => all.map((row) => JSON.stringify(row)).join("\n")],
])("no other string of %s changes the river", (_, write) => {
  check(fc.property(rows, (all) => void expect(riversIn(write(all))).toEqual([riverOf(all)])));
});
