// A solver may change its method with a river's length. Here each flawed solution is right but for
// one doubling of the length, so only the long rivers in that doubling can catch it.
import { expect, test } from "vitest";
import { LONG_LENGTHS, longRivers, oracle } from "../src/index.js";
import { heldOut } from "../test/flawed/flaws.js";

test("behind thresholds of length, 121 of the 135 flawed solutions that were held out are caught", () => {
  const caught = LONG_LENGTHS.map((length, turn) => {
    let flaws = heldOut.filter((_, at) => at % LONG_LENGTHS.length === turn);
    const all = flaws.length;
    for (const { lay } of longRivers(length)) {
      const stones = lay();
      const { crossable } = oracle(stones);
      flaws = flaws.filter(({ canCross }) => canCross(stones) === crossable);
    }
    return all - flaws.length;
  });
  expect(caught).toEqual([23, 23, 25, 26, 24]);
});
