import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ReadError } from "../src/error.js";
import { cases, forms, unmarked } from "./forms.js";
import { read } from "./read.js";

fc.configureGlobal({ seed: 1, numRuns: 25 * Number(process.env.FUZZ ?? 1), endOnFailure: true });

describe.each(forms)("%s", (_, write, traits) => {
  test("reads as it was written, and has a note unless it is data", () =>
    fc.assert(
      fc.asyncProperty(cases, async (all) => {
        const { rivers, notes } = await read([unmarked(write(all))]);
        const written = all.slice(0, traits.includes("one") ? 1 : undefined);
        expect(rivers.map(({ stones, stated }) => ({ stones, answer: stated?.crossable }))).toEqual(
          written.map(({ stones, answer }) => ({
            stones,
            answer: traits.includes("answers") ? answer : undefined,
          })),
        );
        expect(notes).toHaveLength(traits.includes("data") ? 0 : 1);
      }),
    ));

  test("a stray character in a list is an error, or in a note that gives its line", () =>
    fc.assert(
      fc.asyncProperty(
        cases,
        fc.nat(),
        fc.constantFrom(..."xO?@$%&*/\\|<>~^_`'\"#:=![](){}é中😀"),
        async (all, roll, stray) => {
          const text = write(all);
          const places = [...text.matchAll(/«.*?»/gs)].flatMap(({ index, 0: list }) =>
            // Before the first digit of a list, and after the last, a bracket can be its true end.
            Array.from({ length: list.length - 3 }, (_, at) => index + 2 + at),
          );
          const place = places[roll % places.length];
          const at = place - Number(text[place - 1] === "\r");
          const before = text.slice(0, at);
          const line = before.split(/\r\n?|\n/).length;
          const broken = unmarked(before + stray + text.slice(at));
          const result = await read([broken]).catch((error) => error);
          if (result instanceof ReadError) return;
          expect(result.notes.join(), broken).toMatch(
            new RegExp(`(passed over|heading):.*\\b${line}\\b`),
          );
        },
      ),
      { numRuns: 120 * Number(process.env.FUZZ ?? 1) },
    ));
});

test.each([
  "[0,1,3]\n[0,2]\ntrue\nfalse",
  "[0,1,3]\n# [0,2]\nfalse",
  "assertNotEquals(f([0,1,3]), false)",
  "expect(f([0,1,3])).not.toBe(false)",
  "assert not f([0,1,3]) == False",
  "[0,1,3]\nSo the frog should output false.",
  "[0,1,3]\nOutput: false if it cannot",
  "Return true or false.\n[0,1,3]",
  '{"stones":[0,1,3],"flags":[1,false]}',
  '{"expected":false,"cases":[[0,1,3],[0,2]]}',
  "Input: [0,1,3]\n\nExpected: false\nInput: [0,2]",
  "[0,1,3]\nYour output: false",
  "if (f([0,1,3]) == false) fail();",
  "assertFalse(f([0,1,3]) == true)",
  "assertFalse(f([0,1,3]) == expected)",
  "expect(f([0,1,3]) == true).toBe(false)",
  "expect(f([0,1,3]))\n  .not.toBe(false)",
  "EXPECT_NE(f({0,1,3}), false);",
  "print(f([0,1,3]), flush=False)",
  "print(f([0,1,3]) == want)  # False",
  "setUp(false); f([0,1,3]);",
  "f([0,1,3]) // got false",
  "f([0,1,3]) // false if it cannot",
  "[0,1,3] my code returns false",
  "[0,1,3] false alarm",
  "It is false that [0,1,3] is long",
  "a = f([0,2])\nb = f([0,1,3])\nassert a == False",
])("%j states no answer", async (text) => {
  expect((await read([text])).rivers.filter(({ stated }) => stated)).toEqual([]);
});

test("the note gives a few lines and a count, with what looks most like a list first", async () => {
  const text = `${"f([0,1]) or a[1]\n".repeat(9)}f([0,x,3,5])`;
  expect((await read([text])).notes).toEqual([
    `rivers: ${[1, 2, 3, 4, 5, 6].map((line) => `line ${line} [0,1]`).join(", ")} and 3 more; passed over: lines 10, 1, 2, 3, 4, 5 and 4 more.`,
  ]);
});

test.each([
  ["comments", "# see (1) and [0, 2]\n"],
  ["prose", "The 3 frogs (all green) rest.\n"],
])("a long preamble of %s, or a long tail, does no harm", async (_, line) => {
  const long = line.repeat(12_000);
  for (const text of [`${long}[0,1,3]`, `${long}0\n1\n3`, `[0,1,3]\n${long}`])
    expect((await read([text])).rivers).toMatchObject([{ stones: [0, 1, 3] }]);
});

test("lists in comments are held only up to a limit", async () => {
  const comments = `# [0,2] ${"-".repeat(380)}\n`.repeat(11_000);
  await expect(read([comments])).rejects.toThrow("past the limit of 4194304");
  expect((await read([`${comments}[0,1]`])).rivers).toHaveLength(1);
});

test("a list that waits too long for a stones key is a river", async () => {
  const record = (length) => `{"a":[0,2],"b":"${"x ".repeat(length)}","stones":[0,1]}`;
  expect([
    (await read([record(9)])).rivers.length,
    (await read([record(40_000)])).rivers.length,
  ]).toEqual([1, 2]);
});

test("seven answers that agree are one, and eight are a column of their own", async () => {
  const stated = async (count) =>
    (await read([`[0,1,3]${"\ntrue".repeat(count)}`])).rivers[0].stated;
  expect([await stated(7), await stated(8)]).toEqual([{ crossable: true, line: 2 }, undefined]);
});
