// For `auto` and `routes`. It is not among the package's exports, so only the
// workspace can reach it, and it may change at any time.
export { portable, vector } from "./engines.js";
export { PortableSweep } from "./portable/sweep.js";
export { type BlockStates, States } from "./states.js";
