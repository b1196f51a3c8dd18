import type { River } from "./river.js";

/** The river cut into blocks of 32 positions. Blocks with no stone are left out. */
export interface Blocks {
  readonly count: number;
  /** Each block's distance from the first stone, a multiple of 32; then Infinity. */
  readonly starts: Float64Array;
  /** For each block, a bit per position that holds a stone. */
  readonly grounds: Int32Array;
}

export function packBlocks({ stones, count, budget }: River): Blocks {
  const origin = stones[0]!;
  const most = Math.min(count, Math.floor((stones[count - 1]! - origin) / 32) + 1);
  const starts = budget.floats(most + 1);
  const grounds = budget.ints(most);
  let block = 0;
  for (let stone = 0; stone < count; block++) {
    const start = stones[stone]! - ((stones[stone]! - origin) & 31);
    let ground = 0;
    for (; stone < count; stone++) {
      const bit = stones[stone]! - start;
      if (bit > 31) break;
      ground |= 1 << bit;
    }
    starts[block] = start - origin;
    grounds[block] = ground;
  }
  starts[block] = Infinity;
  return { count: block, starts, grounds };
}
