// What the module exports. src/vector/instance.ts declares the same for TypeScript.
export { count, originOf, states, stones, takeFrog, tiles } from "./flight";
export {
  add,
  begin,
  clear,
  furthest,
  jumpTo,
  release,
  restore,
  run,
  save,
  sizeOf,
  swept,
} from "./sweep";
export { allow, discard, FIRST_BLOCK, GROUND, layOut, SIZE, STEP, used, wipe } from "./tiles";
