// After a jump of k, the frog can land on three neighbouring positions. What is there is packed
// into one number: bits 0, 1 and 2 say whether jumps k - 1, k and k + 1 find a stone, and the rest
// is the first of those stones.
import { type River, seek } from "@frog-jump/toolkit";

/** The stone that `choice` (0, 1 or 2) lands on. */
export function landingStone(landings: number, choice: number): number {
  const earlier = landings & ~(-1 << choice);
  // For a number of two bits, x - (x >> 1) counts them.
  return ((landings >> 3) + earlier - (earlier >> 1)) | 0;
}

/** Looks landings up on demand, so that an easy river costs no pass over its stones. */
export class Landings {
  private readonly river: River;
  /** Landings found so far, by the low bits of their middle position. Sized on first use. */
  private recent: Int32Array;
  private mask = 3;

  constructor(river: River) {
    this.river = river;
    this.recent = river.budget.ints(this.mask + 1);
  }

  /** For any stone but the first. Works in differences, since a position plus a jump may round. */
  after(stone: number, jump: number): number {
    const { stones, count } = this.river;
    const position = stones[stone]!;
    // Where stones are consecutive, the landings can be counted off.
    const last = (stone + jump + 1) | 0;
    if (last < count && stones[last]! - position === jump + 1) return ((last - 2) << 3) | 0b111;

    // Positions that share a slot are far apart, so an entry whose stone is close is the right one.
    const landings = this.recent[((position | 0) + jump) & this.mask]!;
    const offset = stones[landings >> 3]! - position - jump;
    return offset >= -1 && offset <= 1 ? landings : this.find(stone, jump) | 0;
  }

  private find(stone: number, jump: number): number {
    const { stones, count, budget } = this.river;
    const position = stones[stone]!;
    const first = seek(stones, position + (jump - 1), stone, count);
    let landings = 0;
    for (let at = first; at < count && stones[at]! - position <= jump + 1; at++) {
      landings |= (first << 3) | (1 << (stones[at]! - position - jump + 1));
    }
    if (this.mask < count) {
      this.mask = -1 >>> Math.clz32(count);
      this.recent = budget.ints(this.mask + 1);
    }
    this.recent[((position | 0) + jump) & this.mask] = landings;
    return landings;
  }
}
