import { verify } from "@frog-jump/conformance";
import { families } from "@frog-jump/rivers";
import { test } from "vitest";
import { solver as byteTable } from "../src/baselines/byte-table.js";
import { solver as mapOfSets } from "../src/baselines/map-of-sets.js";

test.each([byteTable, mapOfSets])("$name is right on small rivers and every family", (solver) => {
  for (let mask = 1; mask < 2 ** 12; mask += 2) {
    verify(
      solver,
      [...Array(12).keys()].filter((position) => (mask >> position) & 1),
    );
  }
  for (const { generate } of families) verify(solver, generate(500, 1));
});
