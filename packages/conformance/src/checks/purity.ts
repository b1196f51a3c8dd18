import assert from "node:assert/strict";
import { type Checks, failure } from "../verify.js";

/** It has one route, which takes every stone. */
const RIVER = [0, 1, 3, 6, 10, 15];

/** A call depends on the values it is given, and on nothing else. */
const unlabelled: Checks = {
  "typed and frozen arrays are read, and not written"(solver) {
    const expected = solver.solve([...RIVER]);
    const inputs = [
      Object.freeze([...RIVER]),
      Uint8Array.from(RIVER),
      Float64Array.from(RIVER),
      Int32Array.of(99, ...RIVER, 16).subarray(1, -1),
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
    for (const position of [10, 11, 10, 11]) {
      stones[4] = position;
      assert.equal(solver.canCross(stones), position === 10);
      assert.equal(solver.solve(stones).crossable, position === 10);
    }
  },

  "a path belongs to the caller"(solver) {
    const stones = [...RIVER];
    for (let call = 0; call < 2; call++) {
      const outcome = solver.solve(stones);
      assert.deepEqual(outcome, { crossable: true, path: RIVER });
      if (outcome.crossable) outcome.path.fill(-1);
    }
  },
};

export const purity: Checks = {};
for (const [name, check] of Object.entries(unlabelled)) {
  purity[name] = (solver) => {
    try {
      check(solver);
    } catch (cause) {
      throw failure(`${cause}`, RIVER, { cause });
    }
  };
}
