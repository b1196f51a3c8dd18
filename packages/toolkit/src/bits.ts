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
