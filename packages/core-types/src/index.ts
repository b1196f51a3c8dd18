export { copyIfTiny, unboxed } from "./boxed.js";
export * from "./public.js";
export { MAX_STONES, memoryLimit, refuseFrom, timeLimit, validateStones } from "./validate.js";
