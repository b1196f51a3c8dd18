import type { Solver } from "@frog-jump/core-types";
import { describe, test } from "vitest";
import { checksFor } from "./checks.js";
import { report } from "./report.js";
import { watch } from "./watch.js";

export { oracle } from "@frog-jump/oracle";
export { verify } from "./verify.js";

/**
 * Declares the whole suite for one strategy. It stops at the first failure, which is then all that there is to read.
 *
 * @example conformance(solver); // in packages/NAME/test/conformance.test.ts
 */
export function conformance(solver: Solver): void {
  describe(`conformance of ${solver.name}`, () => {
    let hasFailed = false;
    // The limit is on each call, so a long search takes as long as it was asked to.
    for (const [name, check] of Object.entries(checksFor(solver))) {
      test(name, { timeout: Infinity }, ({ skip, task }) => {
        skip(hasFailed);
        try {
          watch(check, solver);
        } catch (error) {
          hasFailed = true;
          throw report(error, name, task.file.name);
        }
      });
    }
  });
}
