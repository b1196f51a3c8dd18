import fc from "fast-check";
import { expect, test } from "vitest";
import { arbitraries } from "../src/arbitraries.js";
import { oracle } from "../src/oracle.js";
import { pathFault } from "../src/path.js";

/** Every route from `path` on, by trying all of them. */
function routes(stones, path, before) {
  const onward = [before - 1, before, before + 1]
    .filter((jump) => jump > 0 && stones.includes(path.at(-1) + jump))
    .flatMap((jump) => routes(stones, [...path, path.at(-1) + jump], jump));
  return [path, ...onward];
}

test("the oracle agrees with a list of all routes, on every river within a span of 14", () => {
  for (let mask = 1; mask < 2 ** 15; mask += 2) {
    const stones = [...Array(15).keys()].filter((position) => (mask >> position) & 1);
    const all = routes(stones, [0], 0);
    const crossings = all.filter((path) => path.at(-1) === stones.at(-1));
    const truth =
      crossings.length > 0
        ? { crossable: true, fewestJumps: Math.min(...crossings.map((path) => path.length - 1)) }
        : { crossable: false, furthest: Math.max(...all.map((path) => path.at(-1))) };
    const states = new Set(all.map((path) => `${path.slice(-2)}`)).size;
    expect(oracle(stones)).toEqual({ ...truth, states });
  }
});

test.each(Object.entries(arbitraries))("both answers are common in %s", (_, rivers) => {
  const sample = fc.sample(rivers, { seed: 1, numRuns: 400 });
  const share = sample.filter((stones) => oracle(stones).crossable).length / sample.length;
  expect(share).toBeGreaterThan(0.2);
  expect(share).toBeLessThan(0.8);
});

test("a path may not brake by two", () => {
  expect(pathFault([0, 1, 3, 6, 7], [0, 1, 3, 6, 7])).toBe("jump 4 is 1 long, after one of 3");
});

test.each([
  [[0, 1, 3, 6], undefined],
  [[0, 1, 2, 3, 5, 6], undefined],
  [null, "the path is not an array"],
  [[], "the path starts at undefined, not on the first stone"],
  [[1, 3, 6], "the path starts at 1, not on the first stone"],
  [[0, 2, 3, 5, 6], "jump 1 is 2 long, after one of 0"],
  [[0, 1, 1, 2], "jump 2 is 0 long, after one of 1"],
  [[0, 1, 2, 5, 6], "jump 3 is 3 long, after one of 1"],
  [[0, 1, 2, 4, 6], "jump 3 finds no stone ahead at 4"],
  [[0, 1, "3", 6], "the path is not all numbers"],
  [[{ toString: 1 }], "the path is not all numbers"],
  [[0, 1, 3], "the path ends at 3, not on the last stone"],
])("the path %j has the fault: %s", (path, fault) => {
  expect(pathFault([0, 1, 2, 3, 5, 6], path)).toBe(fault);
});
