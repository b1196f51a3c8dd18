export { ReadError, TooLargeError } from "./error.js";
export type { Reading } from "./parser.js";
export { parseStones, readStones } from "./read.js";
export { userPath } from "./user-path.js";
