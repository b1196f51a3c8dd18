// What the module exports. src/vector/instance.ts declares the same for TypeScript.
export { begin, front, furthest, jumpTo, restore, run, save, sizeOf } from "./sweep";
export { layOut, wipe } from "./tiles";
