// A solver may change its method with a river's length. Here each flawed solution is right but for
// one doubling of the length, so only the long rivers in that doubling can catch it.
import { describe, expect, test } from "vitest";
import { LONG_LENGTHS, longRivers, oracle } from "../src/index.js";
import { heldOut } from "../test/flawed/flaws.js";

const CAUGHT = [23, 23, 25, 26, 24];

describe("behind thresholds of length, 121 of the 135 flawed solutions that were held out are caught", () => {
  test.for(LONG_LENGTHS)("at %i stones", (length) => {
    const turn = LONG_LENGTHS.indexOf(length);
    let flaws = heldOut.filter((_, at) => at % LONG_LENGTHS.length === turn);
    const all = flaws.length;
    for (const { lay } of longRivers(length)) {
      const stones = lay();
      const { crossable } = oracle(stones);
      flaws = flaws.filter(({ canCross }) => canCross(stones) === crossable);
    }
    expect(all - flaws.length).toBe(CAUGHT[turn]);
  });
});
