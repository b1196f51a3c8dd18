// Tiles packed end to end, without their empty rows. An entry is its rows and then three words
// that describe them, so a log is read from the end, as a path is.
import { type Budget, highest, lowest } from "@frog-jump/toolkit";
import { trim } from "./kernel.js";
import { BAND, NEXT, NONE, type Tiles } from "./tiles.js";

const BLOCK = -3;
const FIRST_JUMP = -2;
const START = -1;
const ENTRY_OVERHEAD = 3;

/** The words that a tile with these live rows takes. */
export function entrySize(live: number): number {
  return live === 0 ? 0 : highest(live) - lowest(live) + 1 + ENTRY_OVERHEAD;
}

export class Log {
  /** The end of the last entry. */
  end = 0;
  private words: Int32Array;
  private readonly budget: Budget;

  constructor(capacity: number, budget: Budget) {
    this.budget = budget;
    this.words = budget.ints(capacity);
  }

  /** The tiles of blocks `from..to`, in a log of just their size. */
  static of(tiles: Tiles, from: number, to: number, budget: Budget): Log {
    const log = new Log(pack(tiles, from, to, budget), budget);
    pack(tiles, from, to, budget, log);
    return log;
  }

  release(): void {
    this.budget.release(this.words);
  }

  /** Appends the `live` rows of a tile. Blocks must come in ascending order. */
  write(block: number, source: Int32Array, tile: number, live: number): void {
    if (live === 0) return;
    const low = lowest(live);
    const length = highest(live) - low + 1;
    const start = this.end;
    const end = start + length + ENTRY_OVERHEAD;
    while (end > this.words.length) this.words = this.budget.grow(this.words);
    const { words } = this;
    for (let i = 0; i < length; i++) words[(start + i) | 0] = source[(tile + low + i) | 0]!;
    words[end + BLOCK] = block;
    words[end + FIRST_JUMP] = 32 * source[tile + BAND]! + low;
    words[end + START] = start;
    this.end = end;
  }

  /** Moves the entries of the bands `low..high` back into tiles. */
  restore(tiles: Tiles, low: number, high: number): void {
    const { words } = this;
    for (; this.end > 0; this.end = words[this.end + START]!) {
      const rows = words.subarray(words[this.end + START], this.end - ENTRY_OVERHEAD);
      this.budget.tick(32);
      const jump = words[this.end + FIRST_JUMP]!;
      if (jump >> 5 < low || jump >> 5 > high) continue;
      const live = (-1 >>> (32 - rows.length)) << (jump & 31);
      const tile = tiles.open(words[this.end + BLOCK]!, jump >> 5, live);
      tiles.words.set(rows, tile + (jump & 31));
    }
  }

  /** Removes the last block's rows, the longest jump first, and returns that block. */
  takeBlock(visit: (block: number, jump: number, bits: number) => void): number {
    const { words } = this;
    const block = words[this.end + BLOCK]!;
    for (; this.end > 0 && words[this.end + BLOCK] === block; this.end = words[this.end + START]!) {
      const start = words[this.end + START]!;
      for (let at = this.end - ENTRY_OVERHEAD - 1; at >= start; at--) {
        if (words[at] !== 0) visit(block, words[this.end + FIRST_JUMP]! + at - start, words[at]!);
      }
    }
    return block;
  }

  /** The longest jump in `min..max` that lands at `distance`, if any. Drops later blocks. */
  jumpTo(starts: Float64Array, distance: number, min: number, max: number): number | undefined {
    const { words } = this;
    while (starts[words[this.end + BLOCK]!]! > distance) {
      this.budget.tick();
      this.end = words[this.end + START]!;
    }
    const block = words[this.end + BLOCK]!;
    const bit = distance & 31;
    for (let end = this.end; end > 0 && words[end + BLOCK] === block; end = words[end + START]!) {
      const start = words[end + START]!;
      const first = words[end + FIRST_JUMP]!;
      const last = first + (end - ENTRY_OVERHEAD - start) - 1;
      for (let jump = Math.min(max, last); jump >= Math.max(min, first); jump--) {
        if ((words[start + jump - first]! >> bit) & 1) return jump;
      }
    }
    return undefined;
  }
}

/** The words that the tiles of blocks `from..to` take. Given a log, it writes them there too. */
function pack(tiles: Tiles, from: number, to: number, budget: Budget, log?: Log): number {
  const { words } = tiles;
  let size = 0;
  for (let block = from; block <= to; block++) {
    budget.tick();
    for (let tile = tiles.first(block); tile !== NONE; tile = words[tile + NEXT]!) {
      budget.tick(32);
      const live = trim(words, tile);
      size += entrySize(live);
      log?.write(block, words, tile, live);
    }
  }
  return size;
}
