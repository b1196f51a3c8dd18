/** The index of the highest set bit. */
export function highest(bits: number): number {
  return 31 - Math.clz32(bits);
}

/** The index of the lowest set bit, which `bits & -bits` isolates. */
export function lowest(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/**
 * The bits that `bits << shift` pushes out of the word. That is `bits >>> (32 - shift)`, done in
 * two steps because a shift by 32 would not shift at all.
 */
export function overflow(bits: number, shift: number): number {
  return (bits >>> 1) >> ~shift;
}

/** The number of set bits, by sums of pairs, then of fours, then of bytes. */
export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
