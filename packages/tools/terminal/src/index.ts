export { countIn, listOf, oneOf, parse, toDeadline, toSeconds, toSeed } from "./flags.js";
export { checkOutput, save } from "./outputs.js";
export { INTERRUPTED, run } from "./program.js";
export { stdout } from "./stdout.js";
export { interruption, progress, say, warn } from "./terminal.js";
export { LimitError, UsageError, unknownName } from "./usage-error.js";
export { userPath } from "./user-path.js";
