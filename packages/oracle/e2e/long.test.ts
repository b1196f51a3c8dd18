// A solver may change its method with a river's length. Here each flawed solution is right but for
// one doubling of the length, so only the long rivers in that doubling can catch it.
import { expect, test } from "vitest";
import { LONG_LENGTHS, longRivers, oracle } from "../src/index.js";
import { heldOut } from "../test/flawed/flaws.js";

const NONE = -1;
/**
 * For each length, the first of its rivers that catches each of its flawed solutions. To try them all takes a minute,
 * so the others are tried only if this one no longer does.
 */
// biome-ignore format: a row for each length
const CATCHERS = [
  [14, 6, 18, 15, NONE, 12, 13, 15, 12, 34, 6, 6, 13, 6, 13, 6, 13, 6, 18, NONE, NONE, 6, 11, 22, 8, NONE, 11],
  [13, 16, 19, NONE, NONE, 12, 12, 19, 29, 39, 14, 21, 17, 15, 8, 19, 13, 11, NONE, 4, 3, 12, 12, 8, NONE, 4, 14],
  [11, 12, 12, 16, NONE, 11, 12, 13, 12, 11, 11, 13, 13, 11, 11, 13, 11, 11, NONE, 5, 5, 11, 11, 13, 11, 8, 11],
  [11, 12, 13, 13, 15, 11, 13, 12, 11, 11, 11, 12, 8, 11, 11, 12, 8, 12, NONE, 6, 5, 11, 8, 8, 13, 8, 8],
  [11, 11, 12, NONE, 11, 11, 12, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, NONE, 9, NONE, 11, 12, 8, 5, 8, 8],
];

test("behind thresholds of length, 121 of the 135 flawed solutions that were held out are caught", () => {
  const caught = LONG_LENGTHS.map((length, turn) => {
    const rivers = longRivers(length).map(({ lay }) => lay());
    const answers = rivers.map((stones) => oracle(stones).crossable);
    const flaws = heldOut.filter((_, at) => at % LONG_LENGTHS.length === turn);
    return flaws.filter(({ canCross }, flaw) => {
      const first = CATCHERS[turn][flaw];
      const catches = (river) => river in rivers && canCross(rivers[river]) !== answers[river];
      return first !== NONE && [first, ...rivers.keys()].some(catches);
    }).length;
  });
  expect([heldOut.length, caught]).toEqual([135, [23, 23, 25, 26, 24]]);
});
