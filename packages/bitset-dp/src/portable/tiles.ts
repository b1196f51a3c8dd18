// A tile holds the states of one block (32 positions) and one band (32 jumps). It is an offset
// into one array of words, where it takes 36:
//
//   0..31  rows: bit b of row r says that a jump of 32 * band + r lands on the block's position b
//   ABOVE  a copy of the next band's row 0, so that row 31 needs no special case
//   NEXT   the block's next tile, in ascending order of band; or the next free tile
//   BAND   its band
//   LIVE   a bit per row that may be non-zero; every other row is zero
import type { Budget } from "@frog-jump/toolkit";

export const ABOVE = 32;
export const NEXT = 33;
export const BAND = 34;
export const LIVE = 35;
const SIZE = 36;

/** An empty tile that ends every list. Its band is above all others, which stops every scan. */
export const NONE = 0;
/** After NONE comes each block's first tile, and after those the pool. */
const HEADS = SIZE;

export class Tiles {
  /** Replaced when the pool grows: read it again after `create` or `open`. */
  words: Int32Array;
  private end: number;
  private free = NONE;
  private readonly budget: Budget;

  constructor(blocks: number, budget: Budget) {
    this.budget = budget;
    this.end = HEADS + blocks;
    this.words = budget.ints(this.end + SIZE * Math.min(blocks, 16));
    this.words[NONE + BAND] = 2 ** 29;
  }

  first(block: number): number {
    return this.words[HEADS + block]!;
  }

  /** Detaches a block's list and returns its first tile. */
  take(block: number): number {
    const tile = this.first(block);
    this.words[HEADS + block] = NONE;
    return tile;
  }

  /**
   * The block's tile for a band, created if need be, with the rows in `live` marked live. The
   * search starts `after` one of its tiles, if that is of a lower band.
   */
  open(block: number, band: number, live: number, after = NONE): number {
    const { words } = this;
    let link = words[after + BAND]! < band ? after + NEXT : HEADS + block;
    let tile = words[link]!;
    while (words[tile + BAND]! < band) {
      link = tile + NEXT;
      tile = words[link]!;
    }
    if (words[tile + BAND] !== band) {
      tile = this.create(band, tile);
      this.words[link] = tile;
    }
    this.words[tile + LIVE]! |= live;
    return tile;
  }

  /** Moves a tile to a block whose tiles are all of higher bands. */
  prepend(block: number, tile: number): void {
    this.words[tile + NEXT] = this.first(block);
    this.words[HEADS + block] = tile;
  }

  /** An empty tile in front of `next`. */
  create(band: number, next: number): number {
    let tile = this.free;
    if (tile === NONE) {
      tile = this.end;
      this.end += SIZE;
      if (this.end > this.words.length) this.words = this.budget.grow(this.words);
    }
    const { words } = this;
    this.free = words[tile + NEXT]!;
    words[tile + NEXT] = next;
    words[tile + BAND] = band;
    words[tile + LIVE] = 0;
    return tile;
  }

  /** Takes back a tile whose rows are all zero. */
  recycle(tile: number): void {
    this.words[tile + NEXT] = this.free;
    this.free = tile;
  }

  /** Drops all of a block's tiles. */
  clear(block: number): void {
    this.budget.tick();
    for (let tile = this.take(block); tile !== NONE; ) {
      const next = this.words[tile + NEXT]!;
      this.budget.tick(32);
      this.words.fill(0, tile, tile + 32);
      this.recycle(tile);
      tile = next;
    }
  }
}
