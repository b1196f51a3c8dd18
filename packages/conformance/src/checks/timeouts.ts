import assert from "node:assert/strict";
import { families } from "@frog-jump/rivers";
import { type Checks, verify } from "../verify.js";
import { assertThrows } from "./errors.js";

/** The long river has about seven million states, so this asks for a reading in each 600,000. */
const READINGS = 12;
const river = (name: string, size: number) =>
  families.find((family) => family.name === name)!.generate(size, 1);

/** Runs `use` while the clock gains 1 ms at each reading, and returns how many there were. */
function onFakeClock(use: () => void): number {
  const real = performance.now;
  let readings = 0;
  performance.now = () => readings++;
  try {
    use();
  } finally {
    performance.now = real;
  }
  return readings;
}

/** For a solver that declares `honoursTimeout`. */
export const timeouts: Checks = {
  "timeoutMs must be a positive number"(solver) {
    for (const timeoutMs of [0, -1, NaN, "1000", null, 10n]) {
      for (const stones of [[0], [0, 100]]) {
        assertThrows(solver, stones, { timeoutMs }, "INVALID_OPTION");
      }
    }
    verify(solver, [0, 1, 3], undefined, { timeoutMs: Infinity });
  },

  "a time limit never changes an answer or a path"(solver) {
    const stones = river("needle", 3000);
    const unlimited = solver.solve(stones);
    onFakeClock(() => assert.deepEqual(solver.solve(stones, { timeoutMs: 1e9 }), unlimited));
  },

  "TIME_LIMIT ends a long call, after which the next call works"(solver) {
    const stones = river("fork", 200_000);
    const readings = onFakeClock(() =>
      assertThrows(solver, stones, { timeoutMs: READINGS }, "TIME_LIMIT"),
    );
    assert(readings <= 2 * (READINGS + 3), "The solver went on after its deadline.");
    verify(solver, river("fork", 500));
  },
};
