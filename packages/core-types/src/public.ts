// What every strategy exports, besides its functions.
export type { Outcome, SolveOptions, Solver, Stones } from "./contract.js";
export { type ErrorCode, FrogJumpError } from "./error.js";
