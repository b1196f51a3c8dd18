import { verify } from "@frog-jump/conformance";
import { families } from "@frog-jump/rivers";
import { expect, test } from "vitest";
import { solver as byteTable } from "../src/baselines/byte-table.js";
import { solver as mapOfSets } from "../src/baselines/map-of-sets.js";
import { solver as recursive } from "../src/baselines/recursive.js";

test.each([byteTable, mapOfSets, recursive])(
  "$name is right on small rivers and every family",
  (solver) => {
    for (let mask = 1; mask < 2 ** 12; mask += 2) {
      verify(
        solver,
        [...Array(12).keys()].filter((position) => (mask >> position) & 1),
      );
    }
    for (const { generate } of families) verify(solver, generate(500, 1));
  },
);

test("recursive overflows the stack on a long route", () => {
  const ramp = families.find(({ name }) => name === "ramp").generate(100_000, 1);
  expect(() => recursive.canCross(ramp)).toThrow("call stack");
});
