// V8 holds an array's numbers in one of two ways: plainly, or *boxed*, each in an object of its own, as
// `structuredClone` leaves them. Once a loop has been optimised on both, it boxes every plain array that
// it meets: on a long river that takes seconds and 16 bytes a stone, and no deadline can stop it. So a
// boxed array is copied before a search reads it. Only the loops here read one, and the loop with which
// `auto` copies a short river, where boxing 4,096 stones at most does little harm.
import type { Stones } from "./contract.js";

/** A longer copy gets its whole length at once, since growing it would copy it again. */
const SHORT = 4096;
/** A signalling NaN, and room for what becomes of it. */
const bits = /* @__PURE__ */ BigUint64Array.of(0x7ff0000000000001n, 0n);
const nans = /* @__PURE__ */ new Float64Array(bits.buffer);

/**
 * A slice is held in the same way as its array. A plain one changes the bits of a signalling NaN that is put
 * in it, and a boxed one mostly does not. This is a guess: V8's Maglev compiler misses a
 * few boxed arrays in a hundred, and other engines always say no. That can cost time, but never an answer.
 */
export function isBoxed(stones: Stones): boolean {
  if (!Array.isArray(stones)) return false;
  const slice = stones.slice(0, 1);
  slice.push(nans[0]!);
  nans[1] = slice.pop()!;
  return bits[1] === bits[0];
}

/** The index of the first stone that is no safe integer or does not ascend, or else the length. */
export function firstBadBoxed(stones: Stones): number {
  for (let stone = 0, previous = -Infinity; stone < stones.length; stone++) {
    const position = stones[stone]!;
    if (!Number.isSafeInteger(position) || position <= previous) return stone;
    previous = position;
  }
  return stones.length;
}

/** A plain copy of valid stones. Not a typed array: a long one sets off a full garbage collection. */
export function unboxed(stones: Stones, clock: { tickAt(turn: number): void }): Stones {
  const copy = stones.length > SHORT ? Object.assign([0.5], { length: stones.length }) : [];
  for (let stone = 0; stone < stones.length; stone++) {
    copy[stone] = stones[stone]!;
    clock.tickAt(stone);
  }
  return copy;
}

/** Up to this many stones, a copy is made sooner than `isBoxed` can answer. */
const TINY = 48;
const blank = /* @__PURE__ */ Array.from(/* @__PURE__ */ new Uint8Array(TINY));

/** A plain copy, if these are a few valid stones that fit in 32 bits. It checks them as it copies. */
export function copyIfTiny(stones: Stones): Stones | undefined {
  if (!Array.isArray(stones) || stones.length === 0 || stones.length > TINY) return undefined;
  const count = stones.length;
  const copy = blank.slice(0, count);
  for (let stone = 0, previous = -(2 ** 31); stone < count; stone++) {
    const position = stones[stone];
    if (typeof position !== "number" || (position | 0) !== position || position <= previous)
      return undefined;
    previous = position | 0;
    copy[stone] = previous;
  }
  return copy;
}
