import type { Solver } from "@frog-jump/core-types";
import { describe, test } from "vitest";
import { checksFor } from "./checks.js";
import { Hang, watch } from "./watch.js";

export { oracle } from "@frog-jump/oracle";
export { verify } from "./verify.js";

/**
 * Declares the whole suite for one strategy.
 *
 * @example conformance(solver); // in packages/NAME/test/conformance.test.ts
 */
export function conformance(solver: Solver): void {
  describe(`conformance of ${solver.name}`, () => {
    let hangs = false;
    // The limit is on each call, so a long search takes as long as it was asked to.
    for (const [name, check] of Object.entries(checksFor(solver))) {
      test(name, { timeout: Infinity }, ({ skip }) => {
        skip(hangs, "the solver did not return in an earlier check");
        try {
          watch(check, solver);
        } catch (error) {
          hangs = error instanceof Hang;
          throw error;
        }
      });
    }
  });
}
