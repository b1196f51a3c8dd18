import assert from "node:assert/strict";
import type { Checks } from "../verify.js";

const RIVER = [0, 1, 3, 5, 6, 8, 12, 17];

/** A call depends on the values it is given, and on nothing else. */
export const purity: Checks = {
  "typed and frozen arrays are read, and not written"(solver) {
    const expected = solver.solve([...RIVER]);
    const inputs = [
      Object.freeze([...RIVER]),
      Uint8Array.from(RIVER),
      Float64Array.from(RIVER),
      Int32Array.of(99, ...RIVER, 18).subarray(1, -1),
    ];
    for (const stones of inputs) {
      assert.equal(solver.canCross(stones), true);
      assert.deepEqual(solver.solve(stones), expected);
      assert.deepEqual([...stones], RIVER);
    }
  },

  "nothing is remembered between calls"(solver) {
    // One array, with the same length and ends, whose answer changes.
    const stones = [...RIVER];
    for (const position of [12, 13, 12, 13]) {
      stones[6] = position;
      assert.equal(solver.canCross(stones), position === 12);
      assert.equal(solver.solve(stones).crossable, position === 12);
    }
  },

  "a path belongs to the caller"(solver) {
    const stones = [0, 1, 3];
    for (let call = 0; call < 2; call++) {
      const outcome = solver.solve(stones);
      assert.deepEqual(outcome, { crossable: true, path: [0, 1, 3] });
      if (outcome.crossable) outcome.path.fill(-1);
    }
  },
};
