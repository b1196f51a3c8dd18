import type { Solver } from "@frog-jump/core-types";
import { hard, small } from "./checks/answers.js";
import { errors } from "./checks/errors.js";
import { long } from "./checks/long.js";
import { properties } from "./checks/properties.js";
import { purity } from "./checks/purity.js";
import { timeouts } from "./checks/timeouts.js";
import type { Checks } from "./verify.js";

/** Answers come before errors and limits, so that a wrong answer is reported as one. */
const short: Checks = { ...small, ...purity, ...properties, ...hard, ...errors };

/** The checks for every solver, apart from any test runner, so that they can be run on solvers that must fail. */
export const checks: Checks = { ...short, ...long };

/** Short rivers come first: the first failure ends the suite, and is easiest to read on one. */
export function checksFor({ honoursTimeout }: Solver): Checks {
  return { ...short, ...(honoursTimeout && timeouts), ...long };
}
