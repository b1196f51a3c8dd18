// For `auto` and `routes`. It is not published, so it may change at any time.

export { ENTRY_OVERHEAD } from "./layout.js";
export { eachList } from "./states.js";
export { ListSweep } from "./sweep.js";
