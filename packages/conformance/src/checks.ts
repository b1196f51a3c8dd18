import { answers } from "./checks/answers.js";
import { errors } from "./checks/errors.js";
import { properties } from "./checks/properties.js";
import { purity } from "./checks/purity.js";
import type { Checks } from "./verify.js";

/** The suite, apart from any test runner, so that it can also be run on solvers that must fail. */
export const checks: Checks = { ...answers, ...errors, ...purity, ...properties };
