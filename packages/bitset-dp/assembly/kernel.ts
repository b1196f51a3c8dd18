// The vector operations. They apply one rule, to 4 rows of 32 positions at a time:
//
//   landed[k] |= ((landed[k - 1] | landed[k] | landed[k + 1]) moved forward by k) & stones
//
// WebAssembly cannot shift each lane by its own amount. But lane l of vector j is row j + 8l, so
// its move is a shift of the whole vector by j bits and then a swizzle of each lane by l bytes. A
// row's neighbours are in vectors j - 1 and j + 1, and only the first and last need a shuffle.
// The eight vectors are written out so that they stay in registers, and each j is a constant.
import { Tile } from "./tiles";

/** The part of the move that stays within 32 positions. An index of -1 gives a zero byte. */
function near(rows: v128, j: i32): v128 {
  const bytes = i8x16(0, 1, 2, 3, -1, 4, 5, 6, -1, -1, 8, 9, -1, -1, -1, 12);
  return i8x16.swizzle(j === 0 ? rows : i32x4.shl(rows, j), bytes);
}

/** The part that overflows into the next 32. */
function far(rows: v128, j: i32): v128 {
  const bytes = i8x16(3, -1, -1, -1, 6, 7, -1, -1, 9, 10, 11, -1, 12, 13, 14, 15);
  return i8x16.swizzle(i32x4.shr_u(rows, 8 - j), bytes);
}

/** The rows just under vector 0's. `last` is vector 7, and `below` that of the band below. */
function under(last: v128, below: v128): v128 {
  return v128.shuffle<u32>(below, last, 3, 4, 5, 6);
}

/** The rows just over vector 7's. `first` is vector 0, and `above` that of the band above. */
function over(first: v128, above: v128): v128 {
  return v128.shuffle<u32>(first, above, 1, 2, 3, 4);
}

function or3(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

/** Vector j, with the landings of one more jump. */
function hop(slower: v128, same: v128, faster: v128, j: i32, ground: v128): v128 {
  return v128.or(same, v128.and(near(or3(slower, same, faster), j), ground));
}

/** Follows the jumps under 32 that stay inside their block, until nothing changes. */
export function settle(tile: Tile, above: v128, stones: u32): void {
  const ground = i32x4.splat(stones);
  // Row 0 is the frog at rest: no jump lands there.
  const firstGround = i32x4.replace_lane(ground, 0, 0);
  let v0 = v128.load(tile);
  let v1 = v128.load(tile, 16);
  let v2 = v128.load(tile, 32);
  let v3 = v128.load(tile, 48);
  let v4 = v128.load(tile, 64);
  let v5 = v128.load(tile, 80);
  let v6 = v128.load(tile, 96);
  let v7 = v128.load(tile, 112);
  let changed: v128;
  do {
    v7 = hop(v6, v7, over(v0, above), 7, ground);
    v6 = hop(v5, v6, v7, 6, ground);
    v5 = hop(v4, v5, v6, 5, ground);
    v4 = hop(v3, v4, v5, 4, ground);
    v3 = hop(v2, v3, v4, 3, ground);
    v2 = hop(v1, v2, v3, 2, ground);
    v1 = hop(v0, v1, v2, 1, ground);
    v0 = hop(under(v7, i32x4.splat(0)), v0, v1, 0, firstGround);
    changed = or3(swap(tile, 7, v7), swap(tile, 6, v6), swap(tile, 5, v5));
    changed = or3(changed, swap(tile, 4, v4), swap(tile, 3, v3));
    changed = or3(changed, swap(tile, 2, v2), v128.or(swap(tile, 1, v1), swap(tile, 0, v0)));
  } while (v128.any_true(changed));
}

/** Replaces vector j, and returns the bits that changed. */
function swap(tile: Tile, j: i32, rows: v128): v128 {
  const before = v128.load(tile + 16 * j);
  v128.store(tile + 16 * j, rows);
  return v128.xor(before, rows);
}

/** All of a tile's vectors in one. */
export function merged(tile: Tile): v128 {
  let all = or3(v128.load(tile), v128.load(tile, 16), v128.load(tile, 32));
  all = or3(all, v128.load(tile, 48), v128.load(tile, 64));
  return or3(all, v128.load(tile, 80), v128.or(v128.load(tile, 96), v128.load(tile, 112)));
}

/** Which parts of a move `fly` makes. It is inlined with a constant, which leaves the rest out. */
export enum Parts {
  /** The near part is added to `sum`, and the far part replaces the rows. */
  Both,
  /** That part replaces the rows. */
  Near,
  Far,
}

/**
 * Makes a tile's jumps, and returns true if it is not left empty. Row r moves by the band's whole
 * blocks and then r bits, so it straddles two blocks. `own` is the ground for the part that
 * replaces the rows, and `other` for the part that is added to `sum`.
 */
export function fly(
  parts: Parts,
  tile: Tile,
  below: v128,
  above: v128,
  own: v128,
  sum: Tile,
  other: v128,
): bool {
  const v0 = v128.load(tile);
  const v1 = v128.load(tile, 16);
  const v7 = v128.load(tile, 112);
  const v01 = v128.or(v0, v1);
  const a0 = land(parts, tile, 0, v128.or(under(v7, below), v01), own, sum, other);
  const v2 = v128.load(tile, 32);
  const a1 = v128.or(a0, land(parts, tile, 1, v128.or(v01, v2), own, sum, other));
  const v3 = v128.load(tile, 48);
  const v23 = v128.or(v2, v3);
  const a2 = v128.or(a1, land(parts, tile, 2, v128.or(v1, v23), own, sum, other));
  const v4 = v128.load(tile, 64);
  const a3 = v128.or(a2, land(parts, tile, 3, v128.or(v23, v4), own, sum, other));
  const v5 = v128.load(tile, 80);
  const v45 = v128.or(v4, v5);
  const a4 = v128.or(a3, land(parts, tile, 4, v128.or(v3, v45), own, sum, other));
  const v6 = v128.load(tile, 96);
  const a5 = v128.or(a4, land(parts, tile, 5, v128.or(v45, v6), own, sum, other));
  const v67 = v128.or(v6, v7);
  const a6 = v128.or(a5, land(parts, tile, 6, v128.or(v5, v67), own, sum, other));
  const a7 = v128.or(a6, land(parts, tile, 7, v128.or(v67, over(v0, above)), own, sum, other));
  return v128.any_true(a7);
}

/** Moves the frogs that are `leaving` vector j, and returns what it becomes. */
function land(
  parts: Parts,
  tile: Tile,
  j: i32,
  leaving: v128,
  own: v128,
  sum: Tile,
  other: v128,
): v128 {
  if (parts === Parts.Both) {
    const landed = v128.and(near(leaving, j), other);
    v128.store(sum + 16 * j, v128.or(v128.load(sum + 16 * j), landed));
  }
  const rows = v128.and(parts === Parts.Near ? near(leaving, j) : far(leaving, j), own);
  v128.store(tile + 16 * j, rows);
  return rows;
}
