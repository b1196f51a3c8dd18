// What the module exports. src/kernel.ts declares the same for TypeScript. An instance serves either
// the word sweep or the ring, since each lays out all of its memory.
export {
  add,
  begin,
  countTiles,
  frogs,
  front,
  layOut,
  reached,
  run,
  stonesAhead,
  takeFrog,
  wipe,
} from "./ring";
export { sweep, sweepOn } from "./words";
