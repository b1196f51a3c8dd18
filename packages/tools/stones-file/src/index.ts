export { ReadError, TooLargeError } from "./error.js";
export type { Listing } from "./list.js";
export { readRivers } from "./read.js";
export { readText } from "./text.js";
