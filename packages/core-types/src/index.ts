export type { Outcome, SolveOptions, Solver, Stones } from "./contract.js";
export { type ErrorCode, FrogJumpError } from "./error.js";
export { MAX_STONES, memoryLimit, timeLimit, validateStones } from "./validate.js";
