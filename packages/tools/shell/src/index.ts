export {
  listOf,
  parse,
  RANDOM,
  sizeIn,
  toDeadline,
  toFamily,
  toFamilyOrRandom,
  toSeconds,
  toSeed,
  toSize,
} from "./flags.js";
export { checkOutput, save } from "./outputs.js";
export { printable } from "./printable.js";
export { INTERRUPTED, run } from "./program.js";
export { stdout } from "./stdout.js";
export { interruption, progress, say, warn } from "./terminal.js";
export { LimitError, UsageError, unknownName } from "./usage-error.js";
export { userPath } from "./user-path.js";
