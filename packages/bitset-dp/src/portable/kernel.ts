// The word operations. Both loops apply one rule, to 32 positions at a time:
//
//   landed[k] |= ((landed[k - 1] | landed[k] | landed[k + 1]) moved forward by k) & stones
//
// `| 0` on an index tells V8 that the sum cannot overflow, which spares a check per access.
import { highest, lowest, overflow } from "@frog-jump/toolkit";
import { ABOVE, LIVE } from "./tiles.js";

/** Follows the jumps under 32 that stay inside their block, until nothing changes. */
export function settle(words: Int32Array, tile: number, ground: number): void {
  let live = words[tile + LIVE]!;
  // Every row outside `dirty` obeys the rule. Row 0 is the frog at rest: no jump lands there.
  let dirty = spread(live, 0, words[tile + ABOVE]!) & ~1;
  while (dirty !== 0) {
    const low = lowest(dirty);
    let row = highest(dirty);
    let faster = words[tile + row + 1]!;
    let same = words[tile + row]!;
    let changed = 0;
    let full = 0;
    for (; row >= low; row--) {
      const slower = words[(tile + row - 1) | 0]!;
      const landed = same | (((slower | same | faster) << row) & ground);
      words[(tile + row) | 0] = landed;
      changed |= +(landed !== same) << row;
      full |= +(landed === ground) << row;
      faster = landed;
      same = slower;
    }
    live |= changed;
    dirty = spread(changed, 0, 0) & ~full & ~1;
  }
  words[tile + LIVE] = live;
}

/**
 * Makes the jumps of rows `low..high`; `below` is the row under row 0. Row r moves by the band's
 * whole blocks and then r bits, so it straddles two blocks. What lands in the near one is added to
 * the tile `near`. What lands in the far one replaces the row. A ground of 0 discards that part.
 * Returns the positions that the frogs left from.
 */
export function fly(
  words: Int32Array,
  tile: number,
  low: number,
  high: number,
  below: number,
  near: number,
  nearGround: number,
  farGround: number,
): number {
  let slower = below | 0;
  let same = words[tile + low]!;
  let reached = 0;
  for (let row = low | 0; row <= high; row++) {
    const faster = words[(tile + row + 1) | 0]!;
    const leaving = slower | same | faster;
    words[(tile + row) | 0] = overflow(leaving, row) & farGround;
    words[(near + row) | 0]! |= (leaving << row) & nearGround;
    reached |= same;
    slower = same;
    same = faster;
  }
  return reached;
}

/** A tile's live rows, less the empty ones at either end. */
export function trim(words: Int32Array, tile: number): number {
  let live = words[tile + LIVE]!;
  while (live !== 0 && words[tile + highest(live)] === 0) live ^= 1 << highest(live);
  while (live !== 0 && words[tile + lowest(live)] === 0) live &= live - 1;
  return live;
}

/** The rows within one of `rows`, or of a non-zero row just outside the tile. */
export function spread(rows: number, below: number, above: number): number {
  return rows | (rows << 1) | (rows >>> 1) | +(below !== 0) | (+(above !== 0) << 31);
}
