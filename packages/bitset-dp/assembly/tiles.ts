// The vector engine's memory, which is all zero between calls:
//
//   NONE    an empty tile that ends every list; its band is above all others, which stops a scan
//   blocks  16 bytes each: its distance from the first stone, as an f64; a bit per position that
//           holds a stone; and its first tile. A last one, at Infinity, stops a scan too
//   pool    tiles, up to `top`
//
// A tile holds the states of one block (32 positions) and one band (32 jumps). Bit b of row r says
// that a jump of 32 * band + r lands on the block's position b. Its 32 rows are 8 vectors, and lane
// l of vector j is row j + 8l: see kernel.ts for why. Three fields follow them.

/** Tiles and blocks are known by their addresses. */
export type Tile = usize;
export type Block = usize;

/** The block's next tile, in ascending order of band; or the next in whichever list it is on. */
export const NEXT: usize = 128;
const BAND: usize = 132;
/** Set only in a copy, which is on no block's list. */
const OWNER: usize = 136;
export const SIZE: usize = 144;
export const NONE: Tile = 0;

export const FIRST_BLOCK: Block = SIZE;
/** From one block to the next. */
export const STEP: usize = 16;
export const GROUND: usize = 8;
export const HEAD: usize = 12;

let top: usize = 0;
let free: Tile = NONE;
/** While `top` is below this, there is room for all that one tile's jumps can take. */
let ceiling: usize = 0;
let limit: usize = 0;
/** Addresses must be positive 32-bit integers, after the memory has grown by half too. */
const MOST_BYTES: usize = 1 << 30;
const HEADROOM: usize = 4 * SIZE;

/** From now on, any step traps rather than take more than `bytes` more. */
export function allow(bytes: usize): void {
  limit = min(top + bytes, MOST_BYTES);
  ceiling = 0;
}

export function used(): usize {
  return top;
}

/** Makes room for `blocks` blocks. */
export function layOut(blocks: i32): void {
  top = FIRST_BLOCK + STEP * (blocks + 1);
  free = NONE;
  grow();
  store<i32>(NONE, i32.MAX_VALUE, BAND);
}

export function reserve(): void {
  if (top > ceiling) grow();
}

/** Adds half to the memory until it is enough. Calling itself also keeps it from being inlined. */
function grow(): void {
  if (top + HEADROOM > limit) unreachable();
  ceiling = min((<usize>memory.size()) << 16, limit) - HEADROOM;
  if (top <= ceiling) return;
  if (memory.grow(memory.size() >> 1) < 0) unreachable();
  grow();
}

/** Leaves the memory all zero. After a trap, `top` may lie beyond its end. */
export function wipe(): void {
  memory.fill(0, 0, min(top, (<usize>memory.size()) << 16));
  top = 0;
}

export function startOf(block: Block): f64 {
  return load<f64>(block);
}

export function groundOf(block: Block): u32 {
  return load<u32>(block, GROUND);
}

export function headOf(block: Block): Tile {
  return load<Tile>(block, HEAD);
}

export function prepend(block: Block, tile: Tile): void {
  store<Tile>(tile, headOf(block), NEXT);
  store<Tile>(block, tile, HEAD);
}

/** Detaches a block's list and returns its first tile. */
export function take(block: Block): Tile {
  const tile = headOf(block);
  store<Tile>(block, NONE, HEAD);
  return tile;
}

export function nextOf(tile: Tile): Tile {
  return load<Tile>(tile, NEXT);
}

export function bandOf(tile: Tile): i32 {
  return load<i32>(tile, BAND);
}

export function blockOf(copy: Tile): Block {
  return load<Block>(copy, OWNER);
}

export function rowOf(tile: Tile, row: i32): u32 {
  return load<u32>(rowAt(tile, row));
}

/** Sets bits of a row that are clear, or clears those that are set. */
export function flip(tile: Tile, row: i32, bits: u32): void {
  store<u32>(rowAt(tile, row), rowOf(tile, row) ^ bits);
}

function rowAt(tile: Tile, row: i32): usize {
  return tile + ((row & 7) << 4) + ((row & 24) >> 1);
}

/** An empty tile in front of `next`. */
export function create(band: i32, next: Tile): Tile {
  let tile = free;
  if (tile === NONE) {
    tile = top;
    top += SIZE;
  } else {
    free = nextOf(tile);
  }
  store<Tile>(tile, next, NEXT);
  store<i32>(tile, band, BAND);
  return tile;
}

/** Takes back a tile whose rows are all zero. */
export function recycle(tile: Tile): void {
  store<Tile>(tile, free, NEXT);
  free = tile;
}

/** Puts a tile in front of `next` if it is `alive`, or else takes it back, with no branch. */
export function recycleUnless(alive: bool, tile: Tile, next: Tile): void {
  store<Tile>(tile, select<Tile>(next, free, alive), NEXT);
  free = select<Tile>(free, tile, alive);
}

/** Takes back a tile whatever it holds, and returns the one that followed it. */
export function discard(tile: Tile): Tile {
  const next = nextOf(tile);
  inline.always(assign(tile, NONE));
  recycle(tile);
  return next;
}

/** A copy of one of a block's tiles, in front of `next`. */
export function copy(tile: Tile, block: Block, next: Tile): Tile {
  reserve();
  const twin = inline.always(create(bandOf(tile), next));
  store<Block>(twin, block, OWNER);
  inline.always(assign(twin, tile));
  return twin;
}

function assign(tile: Tile, source: Tile): void {
  v128.store(tile, v128.load(source));
  v128.store(tile, v128.load(source, 16), 16);
  v128.store(tile, v128.load(source, 32), 32);
  v128.store(tile, v128.load(source, 48), 48);
  v128.store(tile, v128.load(source, 64), 64);
  v128.store(tile, v128.load(source, 80), 80);
  v128.store(tile, v128.load(source, 96), 96);
  v128.store(tile, v128.load(source, 112), 112);
}
