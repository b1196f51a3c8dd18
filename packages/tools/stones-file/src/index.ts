export { type Input, openInput } from "./input.js";
export type { Listing } from "./list.js";
export { readText } from "./text.js";
