// Once the tiles outgrow the cache, each step along a list waits for memory, since it cannot start
// before the last has ended. Walking several lists side by side lets those waits overlap.
import { Block, headOf, NONE, nextOf, STEP, Tile } from "./tiles";

/** Below this many bytes of tiles, it does not pay. */
export const CACHE_BYTES: usize = 4 << 20;
/** How many blocks' lists are walked together. */
export const BATCH: usize = 8;
/** It is only here so that the loads are not optimised away. */
export let touched: u32 = 0;

/** Brings the tiles of a batch of blocks into the cache. */
export function prefetch(first: Block): void {
  let a = headOf(first);
  let b = headOf(first + STEP);
  let c = headOf(first + 2 * STEP);
  let d = headOf(first + 3 * STEP);
  let e = headOf(first + 4 * STEP);
  let f = headOf(first + 5 * STEP);
  let g = headOf(first + 6 * STEP);
  let h = headOf(first + 7 * STEP);
  while ((a | b | c | d | e | f | g | h) !== NONE) {
    a = inline.always(touch(a));
    b = inline.always(touch(b));
    c = inline.always(touch(c));
    d = inline.always(touch(d));
    e = inline.always(touch(e));
    f = inline.always(touch(f));
    g = inline.always(touch(g));
    h = inline.always(touch(h));
  }
}

/** Reads each cache line of a tile, and returns the next tile. */
function touch(tile: Tile): Tile {
  touched |= load<u32>(tile) | load<u32>(tile, 64);
  return nextOf(tile);
}
