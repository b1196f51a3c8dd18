// For `auto` and `routes`. It is not published, so it may change at any time.
export { portable, vector } from "./engines.js";
export { PortableSweep } from "./portable/sweep.js";
export { type BlockStates, States } from "./states.js";
