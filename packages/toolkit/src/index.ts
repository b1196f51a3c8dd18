export { highest, lowest, overflow } from "./bits.js";
export { type Blocks, fillBlocks, mostBlocks, packBlocks } from "./blocks.js";
export type { Budget } from "./budget.js";
export { ifItFits, openRiver, type River, riverAhead } from "./river.js";
export { seek } from "./seek.js";
export { SparseGrid } from "./sparse-grid.js";
