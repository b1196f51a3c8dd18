export { answerFault, type Expected, type Method, type Trial } from "./answer.js";
export { arbitraries, FIXED_SEED, rampTo } from "./arbitraries.js";
export { cases } from "./cases.js";
export { fragileRiver, fragileRivers } from "./fragile/fragile.js";
export { LONG_LENGTHS, longRivers } from "./long.js";
export { oracle, type Truth } from "./oracle.js";
export { shrink } from "./shrink.js";
export { smallRivers } from "./small-rivers.js";
export { FRAGILE, isWithin, LIMITS, type Limits, plainGroups, trials } from "./trials.js";
