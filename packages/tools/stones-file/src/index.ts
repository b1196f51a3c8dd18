// Text in, rivers out. None of this uses Node: `@frog-jump/stones-file/input` opens files.
export type { Listing } from "./block.js";
export { ReadError, worded } from "./error.js";
export { readRivers } from "./reader.js";
