import { validateStones } from "@frog-jump/core-types";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ReadError, readRivers } from "../src/index.js";
import { cases, forms, unmarked } from "./forms.js";
import { read } from "./read.js";

const RUNS = Number(process.env.FUZZ ?? 1);
fc.configureGlobal({ seed: 1, endOnFailure: true });

const titles = fc.constantFrom(
  "",
  "",
  "Frog jump\n",
  "River 7\n\n",
  "Exercise 4 (2025)\n",
  "Données de la rivière gelée\n",
  "# was here\n",
  "Exported: December 25, 2026\n",
);
const lineEnds = fc.constantFrom("\n", "\r\n", "\r");
const encodings = fc.constantFrom(
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(text, "latin1"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
);

/** The rivers of a text, or undefined if it is refused. Any other error fails the test. */
function attempt(text, counted) {
  try {
    const rivers = [...readRivers(text, { counted })].map(({ stones }) => stones);
    for (const stones of rivers) validateStones(stones);
    return rivers;
  } catch (error) {
    if (error instanceof ReadError) return undefined;
    throw error;
  }
}

describe.each(forms)("%s", (_, write, traits) => {
  const counted = traits.includes("counted");
  const written = (all) => all.slice(0, traits.includes("one") ? 1 : undefined);

  test("reads as it was written, under any title, line end and encoding", () =>
    fc.assert(
      fc.asyncProperty(cases, titles, lineEnds, encodings, async (all, title, end, encode) => {
        const text = (title + unmarked(write(all))).replace(/\r?\n/g, end);
        const { rivers } = await read([encode(text)], { counted });
        expect(rivers.map(({ stones, stated }) => [stones, stated?.crossable])).toEqual(
          written(all).map(({ stones, answer }) => [
            stones,
            traits.includes("answers") ? answer : undefined,
          ]),
        );
      }),
      { numRuns: 20 * RUNS },
    ));

  test("a stray character between two digits or after a stone never changes a river in silence", () =>
    fc.assert(
      fc.property(
        cases,
        fc.nat(),
        fc.constantFrom(..."xO?@$%&*/\\<>~^_`=!é中😀"),
        (all, roll, stray) => {
          const text = write(all);
          const places = [...text.matchAll(/«.*?»/gs)].flatMap(({ index, 0: list }) =>
            [...list.matchAll(/\d/g)].map((digit) => index + digit.index + 1),
          );
          const at = places[roll % places.length];
          const broken = unmarked(text.slice(0, at) + stray + text.slice(at));
          const right = written(all).map(({ stones }) => stones);
          expect(attempt(broken, counted) ?? right, broken).toEqual(right);
        },
      ),
      { numRuns: 60 * RUNS },
    ));

  test("any damage gives rivers or a refusal", () => {
    const noise = fc.string({
      unit: fc.constantFrom(..."019,;.-+e \t\r\n\"'#/*=:|\\[]{}()x\0\u2028\ue000😀"),
      maxLength: 4,
    });
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(9), noise), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(cases, edits, (all, edits) => {
        let text = unmarked(write(all.map((one) => ({ ...one, stones: one.stones.slice(0, 4) }))));
        for (const [roll, cut, put] of edits) {
          const at = roll % (text.length + 1);
          text = text.slice(0, at) + put + text.slice(at + cut);
        }
        expect(attempt(text, counted)).not.toEqual([]);
      }),
      { numRuns: 100 * RUNS },
    );
  });
});
