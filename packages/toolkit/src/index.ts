export { bitCount, highest, lowest, overflow } from "./bits.js";
export { type Blocks, fillBlocks, mostBlocks, packBlocks } from "./blocks.js";
export type { Budget } from "./budget.js";
export { crosses, firstToFit, outcome } from "./engines.js";
export { ifItFits, openRiver, type River, riverAhead } from "./river.js";
export { seek } from "./seek.js";
export { SparseGrid } from "./sparse-grid.js";
export type { Checkpoint, Engine, Flight, RelaySweep, Sweep } from "./sweep.js";
export { lastLanding, STRETCH, type Stretch, survey, trace } from "./trace.js";
