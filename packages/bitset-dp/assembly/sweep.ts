// Sweeps the river block by block, pushing each block's states on to the blocks they land in.
// Time: O(blocks + tiles), plus a logarithmic search for each tile that passes over blocks.
//
// Invariant: the tiles hold exactly the states that a jump from before `block` leads to. None of
// them is empty, and the last block that has one is `horizon`.
import { jumpFrom, seek, work } from "./jumps";
import { merged, settle } from "./kernel";
import { BATCH, CACHE_BYTES, prefetch } from "./prefetch";
import {
  Block,
  bandOf,
  blockOf,
  copy,
  create,
  discard,
  FIRST_BLOCK,
  flip,
  groundOf,
  HEAD,
  headOf,
  NEXT,
  NONE,
  nextOf,
  prepend,
  reserve,
  rowOf,
  STEP,
  startOf,
  Tile,
  take,
  used,
} from "./tiles";

/** The next block to sweep. */
export let block: Block = 0;
export let horizon: Block = 0;
let end: Block = 0;
let reached: f64 = 0;
/** Copies of the tiles swept, the latest first. */
let history: Tile = NONE;

/** The link at which `add` last found a tile, in that block's list. */
let cursor: usize = 0;

/** Starts on the packed blocks, with no frog. */
export function begin(blocks: i32): void {
  end = FIRST_BLOCK + STEP * blocks;
  block = end;
  horizon = FIRST_BLOCK;
  history = NONE;
  reached = 0;
}

/** Puts a frog in flight. Stones must come in ascending order. It is quickest if their frogs do too. */
export function add(distance: f64, jump: i32): void {
  reserve();
  const band = jump >> 5;
  let at = horizon;
  if (startOf(at) <= distance - 32) at = seek(distance - 31, at, end);
  if (block === end || at !== horizon || bandOf(load<Tile>(cursor)) > band) cursor = at + HEAD;
  while (bandOf(load<Tile>(cursor)) < band) cursor = load<Tile>(cursor) + NEXT;
  if (bandOf(load<Tile>(cursor)) > band) store<Tile>(cursor, create(band, load<Tile>(cursor)));
  flip(load<Tile>(cursor), jump, 1 << (<u32>(distance - startOf(at))));
  block = min(block, at);
  horizon = at;
}

/** Once no frog is left, the distance to the furthest stone reached. */
export function furthest(): f64 {
  return reached;
}

/**
 * Sweeps about `tiles` tiles, and no block that starts beyond `until`, and returns where the next one
 * starts, or Infinity if no frog is left. If `record`, their tiles are added to the history.
 */
export function run(tiles: i32, until: f64, record: bool): f64 {
  let at = block;
  // The next block at which to prefetch.
  let due = used() - end > CACHE_BYTES ? at : end;
  for (const before = work; work - before < tiles; at += STEP) {
    if (at > horizon) break;
    if (startOf(at) > until) break;
    if (at >= due && at + BATCH * STEP <= horizon) {
      prefetch(at);
      due = at + BATCH * STEP;
    }
    let first = take(at);
    if (first === NONE) continue;
    if (bandOf(first) <= 1) first = settleBlock(at, first);
    if (at === horizon) reached = startOf(at) + <f64>lastLanding(at, first);
    if (record) history = copyAll(first, at, history);
    horizon = max(horizon, inline.always(jumpFrom(at, first, end)));
  }
  block = at;
  return block > horizon ? Infinity : startOf(block);
}

/** Makes the jumps that stay inside the block, and returns its first tile. */
function settleBlock(at: Block, first: Tile): Tile {
  if (bandOf(first) === 1) {
    if (rowOf(first, 0) === 0) return first;
    reserve();
    first = create(0, first);
  }
  const next = nextOf(first);
  settle(first, v128.load(bandOf(next) === 1 ? next : NONE), groundOf(at));
  return first;
}

/** The last of a block's positions that a frog is on. */
function lastLanding(at: Block, tile: Tile): u32 {
  let positions = groundOf(at);
  if (popcnt(positions) > 1) {
    let all = i32x4.splat(0);
    for (; tile !== NONE; tile = nextOf(tile)) all = v128.or(all, merged(tile));
    const halves = i64x2.extract_lane(all, 0) | i64x2.extract_lane(all, 1);
    positions = <u32>(halves | (halves >>> 32));
  }
  return 31 - clz(positions);
}

function copyAll(tile: Tile, at: Block, copies: Tile): Tile {
  for (; tile !== NONE; tile = nextOf(tile)) copies = inline.always(copy(tile, at, copies));
  return copies;
}

/** A checkpoint: copies of the tiles in flight, in descending order of block and band. */
export function save(): Tile {
  forget();
  let copies = NONE;
  for (let at = block; at <= horizon; at += STEP) copies = copyAll(headOf(at), at, copies);
  return copies;
}

/** Drops the frogs in flight, and the history. */
export function clear(): void {
  forget();
  for (; block <= horizon; block += STEP) release(take(block));
  block = end;
  horizon = FIRST_BLOCK;
}

/** Goes back to a checkpoint, with only its bands `low..high`, and releases it. */
export function restore(copies: Tile, low: i32, high: i32): void {
  clear();
  horizon = blockOf(copies);
  for (; copies !== NONE; copies = discard(copies)) {
    block = blockOf(copies);
    if (bandOf(copies) < low || bandOf(copies) > high) continue;
    prepend(block, copy(copies, block, NONE));
  }
}

/** The longest jump in `least..most` that lands at `distance`. Drops the history after it. */
export function jumpTo(distance: f64, least: i32, most: i32): i32 {
  while (startOf(blockOf(history)) > distance) history = inline.always(discard(history));
  const bit = <u32>(distance - startOf(blockOf(history)));
  for (let tile = history; tile !== NONE; tile = nextOf(tile)) {
    const first = bandOf(tile) << 5;
    for (let jump = min(most, first + 31); jump >= max(least, first); jump--) {
      if ((rowOf(tile, jump) >> bit) & 1) return jump;
    }
  }
  return -1;
}

function forget(): void {
  release(history);
  history = NONE;
}

/** Takes back a list of tiles, such as a checkpoint. */
export function release(tiles: Tile): void {
  while (tiles !== NONE) tiles = inline.always(discard(tiles));
}

/** The tiles swept so far. It may wrap around. */
export function swept(): i32 {
  return work;
}

/** The number of tiles in a checkpoint. */
export function sizeOf(copies: Tile): i32 {
  let size = 0;
  for (; copies !== NONE; copies = nextOf(copies)) size++;
  return size;
}
