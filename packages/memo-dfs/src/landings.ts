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
  private readonly recent: Int32Array;
  private readonly mask: number;

  constructor(river: River) {
    this.river = river;
    this.mask = -1 >>> Math.clz32(river.count | 3);
    this.recent = river.budget.ints(this.mask + 1);
  }

  /** For any stone but the first. Works in differences, since a position plus a jump may round. */
  after(stone: number, jump: number): number {
    const { stones } = this.river;
    const position = stones[stone]!;
    const slot = ((position | 0) + jump) & this.mask;
    // Targets that share a slot are far apart, so an entry whose stone is close is the right one.
    const offset = stones[this.recent[slot]! >> 3]! - position - jump;
    if (offset < -1 || offset > 1) this.recent[slot] = find(this.river, stone, jump - 1);
    return this.recent[slot]!;
  }
}

function find({ stones, count }: River, stone: number, shortest: number): number {
  const position = stones[stone]!;
  // Where stones are consecutive, the first landing can be counted off.
  let first = stone + shortest;
  if (first >= count || stones[first]! - position !== shortest) {
    first = seek(stones, position + shortest, stone, count);
  }
  let landings = 0;
  for (let at = first; at < count && stones[at]! - position - shortest < 3; at++) {
    landings |= (first << 3) | (1 << (stones[at]! - position - shortest));
  }
  return landings;
}
