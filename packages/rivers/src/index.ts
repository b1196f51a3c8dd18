export { type Family, families, MIN_SIZE } from "./families.js";
export { ReadError, TooLargeError } from "./reader/error.js";
export type { Reading } from "./reader/parser.js";
export { parseStones, readStones } from "./reader/read.js";
export { userPath } from "./user-path.js";
