// What the module exports. src/vector/instance.ts declares the same for TypeScript.
export { add, begin, furthest, jumpTo, release, restore, run, save, sizeOf, swept } from "./sweep";
export { FIRST_BLOCK, GROUND, layOut, SIZE, STEP, wipe } from "./tiles";
