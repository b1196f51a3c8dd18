// What the module exports. src/vector/instance.ts declares the same for TypeScript.
export { begin, furthest, jumpTo, restore, run, save, sizeOf } from "./sweep";
export { FIRST_BLOCK, GROUND, layOut, SIZE, STEP, wipe } from "./tiles";
