import { expect, test } from "vitest";
import { Reader } from "../src/reader.js";
import named from "./named.json";
import { read } from "./read.js";
import cases from "./text.json";

test.each([...cases, ...named])(
  "$why",
  async ({ text, bytes, rivers, stated, refuse, ...flags }) => {
    const reading = read([text ?? Buffer.from(bytes, "hex")], flags);
    if (refuse) return expect(reading).rejects.toThrow(refuse);
    const found = (await reading).rivers;
    expect(found.map(({ stones }) => stones)).toEqual(rivers);
    if (stated) expect(found.map((river) => river.stated?.crossable ?? null)).toEqual(stated);
  },
);

test("no list is answered before a later label shows that it is unclear", async () => {
  const refusal = await read(["a: [1,2]\nb: [3,4]\nstones: [0,1,3]"]).catch((error) => error);
  expect(refusal).toMatchObject({ code: "WHICH_NAME", rivers: [] });
});

test("a number in a counted file's title is not dropped in silence", async () => {
  const { notes } = await read(["River 7\n3\n0 1 3"], { counted: true });
  expect(notes).toEqual(['skipped as a heading: "River 7" on line 1.']);
});

test("a counted river keeps its answer, though that is in the next piece", () => {
  const reader = new Reader({ counted: true });
  const pieces = ["3 0 1 3\n".repeat(3000), "true\n"];
  const rivers = [...pieces.flatMap((piece) => [...reader.read(piece)]), ...reader.end()];
  expect([rivers.length, rivers.at(-1).stated]).toEqual([3000, { crossable: true, line: 3001 }]);
});
