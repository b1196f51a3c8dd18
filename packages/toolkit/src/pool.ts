// V8 puts a typed array of over 64 bytes outside its heap, which takes longer than to cross a short
// river. A view of a buffer that exists is cheap, so small arrays are cut from a common one. No part
// of it is given out twice, so each array starts as zeros, whatever an earlier call did.

const POOL_BYTES = 2 ** 16;

let pool = new ArrayBuffer(0);
let taken = 0;

export function isWorthPooling(bytes: number): boolean {
  return bytes > 64 && bytes <= POOL_BYTES / 16;
}

export function pooledInts(length: number): Int32Array {
  const offset = take(4 * length);
  return new Int32Array(pool, offset, length);
}

export function pooledFloats(length: number): Float64Array {
  const offset = take(8 * length);
  return new Float64Array(pool, offset, length);
}

/** The offset in `pool` of so many fresh bytes. It is a multiple of 8, as floats need. */
function take(bytes: number): number {
  if (taken + bytes > pool.byteLength) {
    pool = new ArrayBuffer(POOL_BYTES);
    taken = 0;
  }
  const offset = taken;
  taken += (bytes + 7) & ~7;
  return offset;
}
