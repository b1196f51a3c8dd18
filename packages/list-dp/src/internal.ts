// For `auto`. It is not among the package's exports, so it may change at any time.
export { ListSweep } from "./sweep.js";
