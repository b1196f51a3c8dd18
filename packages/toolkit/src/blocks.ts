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
  { stones, count, budget }: River,
  starts: Float64Array,
  grounds: Int32Array,
  startStep = 1,
  groundStep = 1,
): number {
  const origin = stones[0]!;
  let blocks = 0;
  for (let stone = 0; stone < count; blocks++) {
    budget.tickAt(blocks);
    let bit = (stones[stone]! - origin) & 31;
    const first = stones[stone]! - bit;
    let ground = 0;
    if (bit === 0 && stone + 31 < count && stones[stone + 31]! - first === 31) {
      ground = -1;
      stone += 32;
    } else {
      do {
        ground |= 1 << bit;
        // A gap is no wider than a jump, so this fits 32 bits.
        bit = ++stone < count ? (stones[stone]! - first) | 0 : 32;
      } while (bit < 32);
    }
    starts[Math.imul(blocks, startStep)] = first - origin;
    grounds[Math.imul(blocks, groundStep)] = ground;
  }
  starts[blocks * startStep] = Infinity;
  return blocks;
}
