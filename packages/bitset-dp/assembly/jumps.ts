// Sends one block's tiles on to the blocks they land in.
import { fly, merged, Parts } from "./kernel";
import {
  Block,
  bandOf,
  create,
  groundOf,
  HEAD,
  headOf,
  NEXT,
  NONE,
  nextOf,
  prepend,
  recycle,
  recycleUnless,
  reserve,
  rowOf,
  STEP,
  startOf,
  Tile,
} from "./tiles";

/** The tiles handled so far, by which the sweep measures its work. It may wrap around. */
export let work = 0;

/** Returns the last block that a frog lands in, or else `block`. `end` is the one at Infinity. */
export function jumpFrom(block: Block, tile: Tile, end: Block): Block {
  const origin = startOf(block);
  let last = block;
  let target = block;
  let band = -1;
  let below = i32x4.splat(0);

  do {
    reserve();
    work++;
    // Join the tile to its neighbours. A frog in row 0 can slow into the band below, and one in
    // row 31 can speed into the band above, so those bands need a tile too.
    if (bandOf(tile) > band + 1) {
      if (rowOf(tile, 0) !== 0) tile = inline.always(create(bandOf(tile) - 1, tile));
    }
    band = bandOf(tile);
    let next = nextOf(tile);
    let above = i32x4.splat(0);
    if (bandOf(next) === band + 1) above = v128.load(next);
    else if (rowOf(tile, 31) !== 0) next = inline.always(create(band + 1, next));

    // Find the two blocks that it lands in. Band 0 has already landed in its own.
    let start = origin + <f64>(band << 5);
    if (startOf(target) < start) {
      target += STEP;
      if (startOf(target) < start) target = seek(start, target, end);
    }
    const near = target;
    let nearStones: u32 = 0;
    if (startOf(near) <= start) {
      nearStones = select<u32>(groundOf(near), 0, band);
      target += STEP;
    }
    const farStones = select<u32>(groundOf(target), 0, startOf(target) <= start + 32);
    const nearGround = i32x4.splat(nearStones);
    let ground = i32x4.splat(farStones);

    // The near block's list starts with this band, but for what the band below has just sent.
    let link = near + HEAD;
    let sum = headOf(near);
    if (bandOf(sum) < band) {
      link = sum + NEXT;
      sum = nextOf(sum);
    }

    // Jump. The tile itself carries on to the far block, or to the near one if that is the only one.
    const lastRows = v128.load(tile, 112);
    let nextSum = headOf(target);
    let flies = false;
    const isFirst = bandOf(sum) !== band;
    if (nearStones === 0) {
      flies = inline.always(fly(Parts.Far, tile, below, above, ground, NONE, ground));
    } else if (isFirst && farStones === 0) {
      if (inline.always(fly(Parts.Near, tile, below, above, nearGround, NONE, ground))) {
        store<Tile>(tile, sum, NEXT);
        store<Tile>(link, tile);
        last = near;
        tile = NONE;
      }
    } else {
      const into = isFirst ? inline.always(create(band, sum)) : sum;
      flies = inline.always(fly(Parts.Both, tile, below, above, ground, into, nearGround));
      if (isFirst) {
        // Which of the two blocks a lone frog lands in is a coin toss, so nothing branches on it.
        const lands = v128.any_true(inline.always(merged(into)));
        store<Tile>(link, select<Tile>(into, sum, lands));
        recycleUnless(lands, into, sum);
        last = select<Block>(near, last, lands);
      }
    }
    if (tile !== NONE) {
      store<Tile>(target, select<Tile>(tile, nextSum, flies), HEAD);
      recycleUnless(flies, tile, nextSum);
      last = select<Block>(target, last, flies);
    }
    below = lastRows;
    tile = next;

    // Where frogs and stones are dense, each tile's near block is the last one's far block, and
    // every neighbour is in place. This is the loop above with nothing left to find.
    if (farStones === 0) continue;
    for (start += 64; bandOf(tile) === band + 1; start += 32) {
      next = nextOf(tile);
      if (bandOf(next) !== band + 2) break;
      if (bandOf(nextSum) !== band + 1) break;
      if (startOf(target + STEP) > start) break;
      target += STEP;
      band++;
      work++;
      const farGround = i32x4.splat(groundOf(target));
      const rows = v128.load(tile, 112);
      sum = nextSum;
      nextSum = headOf(target);
      if (inline.always(fly(Parts.Both, tile, below, v128.load(next), farGround, sum, ground))) {
        prepend(target, tile);
        last = target;
      } else {
        recycle(tile);
      }
      ground = farGround;
      below = rows;
      tile = next;
    }
  } while (tile !== NONE);
  return last;
}

/** The first block after `low` that starts at `start` or later. It gallops, then bisects. */
export function seek(start: f64, low: Block, end: Block): Block {
  let high = low + STEP;
  for (let step = STEP; startOf(high) < start; step <<= 1) {
    low = high;
    high = min(high + step, end);
  }
  while (high - low > STEP) {
    const middle = ((low + high) >> 1) & ~(STEP - 1);
    if (startOf(middle) < start) low = middle;
    else high = middle;
  }
  return high;
}
