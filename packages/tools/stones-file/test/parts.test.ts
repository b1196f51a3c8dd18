import fc from "fast-check";
import { expect, test } from "vitest";
import { files } from "./parts.js";
import { read } from "./read.js";

test("a file that is put together from common parts is read as it was written", () =>
  fc.assert(
    fc.asyncProperty(files, async ({ text, rivers }) => {
      const found = (await read([text])).rivers;
      expect(found.map(({ stones, stated }) => ({ stones, answer: stated?.crossable }))).toEqual(
        rivers,
      );
    }),
    { seed: 1, numRuns: 3000 * Number(process.env.FUZZ ?? 1) },
  ));
