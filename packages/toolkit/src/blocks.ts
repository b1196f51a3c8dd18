import type { River } from "./river.js";

/** The river cut into blocks of 32 positions. Blocks with no stone are left out. */
export interface Blocks {
  readonly count: number;
  /** Each block's distance from the first stone, a multiple of 32; then Infinity. */
  readonly starts: Float64Array;
  /** For each block, a bit per position that holds a stone. */
  readonly grounds: Int32Array;
}

export function packBlocks(river: River): Blocks {
  const most = mostBlocks(river);
  const starts = river.budget.floats(most + 1);
  const grounds = river.budget.ints(most);
  return { count: fillBlocks(river, starts, grounds), starts, grounds };
}

/** An upper bound on the number of blocks. */
export function mostBlocks({ stones, count }: River): number {
  return Math.min(count, Math.floor((stones[count - 1]! - stones[0]!) / 32) + 1);
}

/**
 * Packs a river into arrays with room for `mostBlocks`, and returns the number of blocks. The steps
 * say how far apart a block's entries are, for a caller that interleaves the two.
 */
export function fillBlocks(
  { stones, count }: River,
  starts: Float64Array,
  grounds: Int32Array,
  startStep = 1,
  groundStep = 1,
): number {
  const origin = stones[0]!;
  let blocks = 0;
  for (let stone = 0, distance = 0; stone < count; blocks++) {
    const start = distance - (distance & 31);
    let ground = 0;
    if (distance === start && stone + 32 < count && stones[stone + 31]! - origin === start + 31) {
      ground = -1;
      stone += 32;
      distance = stones[stone]! - origin;
    }
    while (distance - start < 32) {
      ground |= 1 << distance;
      if (++stone === count) break;
      distance = stones[stone]! - origin;
    }
    starts[Math.imul(blocks, startStep)] = start;
    grounds[Math.imul(blocks, groundStep)] = ground;
  }
  starts[blocks * startStep] = Infinity;
  return blocks;
}
