export { answerFault, type Expected, type Method } from "./answer.js";
export { arbitraries, FIXED_SEED, rampTo } from "./arbitraries.js";
export { cases } from "./cases.js";
export { fragileRivers } from "./fragile/fragile.js";
export { oracle, type Truth } from "./oracle.js";
export { shrink } from "./shrink.js";
export { smallRivers } from "./small-rivers.js";
export {
  FRAGILE,
  isWithin,
  LIMITS,
  type Limits,
  plainGroups,
  type Trial,
  trials,
} from "./trials.js";
