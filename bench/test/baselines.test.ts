import { verify } from "@frog-jump/conformance";
import { families, randomRiver } from "@frog-jump/rivers";
import * as routes from "@frog-jump/routes";
import { expect, test } from "vitest";
import { solver as byteTable } from "../src/baselines/byte-table.js";
import { solver as iterative } from "../src/baselines/iterative.js";
import { solver as mapOfSets } from "../src/baselines/map-of-sets.js";
import { solver as recursive } from "../src/baselines/recursive.js";
import * as plain from "../src/routes/plain.js";

test.each([byteTable, iterative, mapOfSets, recursive])(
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

test("recursive overflows the stack on a long route, and iterative does not", () => {
  const ramp = families.find(({ name }) => name === "ramp").generate(100_000, 1);
  expect(() => recursive.canCross(ramp)).toThrow("call stack");
  expect(iterative.solve(ramp).path).toEqual(ramp);
});

test.each([200, 20_000])("a game's plain code agrees with routes on %d stones", (size) => {
  const stones = randomRiver(size, { decoys: 0.1 });
  const answers = (code) => [
    code.countRoutes(stones),
    code.winChance(stones),
    code.usableStones(stones),
    code.shortestRoute(stones).length,
    code.winningJumps(stones, { position: 1, jump: 1 }),
  ];
  expect(answers(plain)).toEqual(answers(routes));
});
