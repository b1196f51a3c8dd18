import type { Solver } from "@frog-jump/core-types";
import { describe, test } from "vitest";
import { checks } from "./checks.js";

export { oracle } from "@frog-jump/judge";
export { verify } from "./verify.js";

/**
 * Declares the whole suite for one strategy.
 *
 * @example conformance(solver); // in packages/NAME/test/conformance.test.ts
 */
export function conformance(solver: Solver): void {
  describe(`conformance of ${solver.name}`, () => {
    // No time limit: a long search takes as long as it was asked to.
    for (const [name, check] of Object.entries(checks)) test(name, () => check(solver), Infinity);
  });
}
