// Sweeps the river block by block, pushing each block's states on to the blocks they land in.
// Time: O(stones + live rows), plus a logarithmic search for each tile that passes over blocks.
// Memory: the blocks, and the tiles in flight.
import { type Blocks, highest, lowest, packBlocks, type River, seek } from "@frog-jump/toolkit";
import { fly, settle, spread, trim } from "./kernel.js";
import { ENTRY_OVERHEAD, type Log } from "./log.js";
import { ABOVE, BAND, LIVE, NEXT, NONE, Tiles } from "./tiles.js";

/** Invariant: the tiles hold exactly the states that a jump from before `block` leads to. */
export class Sweep {
  readonly blocks: Blocks;
  readonly tiles: Tiles;
  /** The next block to sweep. */
  block = 0;
  /** No tile lies beyond this block. */
  horizon = 0;
  /** The most words that a history of all the blocks swept could take. */
  work = 0;
  /** Where the search for the next tile's landing block starts. */
  private target = 0;
  private lastBlock = 0;
  private lastReached = 0;

  constructor(river: River) {
    this.blocks = packBlocks(river);
    this.tiles = new Tiles(this.blocks.count, river.budget);
    // The frog rests on the first stone as if after a jump of 0.
    const start = this.tiles.open(0, 0, 1);
    this.tiles.words[start] = 1;
  }

  get done(): boolean {
    return this.block > this.horizon;
  }

  /** The distance from the first stone to the furthest one swept and reached. */
  get furthest(): number {
    return this.blocks.starts[this.lastBlock]! + highest(this.lastReached);
  }

  /** Sweeps one block, and writes its states to `history` if there is one. */
  advance(history?: Log): void {
    const { tiles } = this;
    const block = this.block++;
    const ground = this.blocks.grounds[block]!;
    let band = -1;
    let below = 0;
    let reached = 0;
    this.target = block;

    for (let tile = tiles.take(block); tile !== NONE; ) {
      // A frog in row 0 can slow into the band below, so that band needs a tile too.
      if (tiles.words[tile] !== 0 && tiles.words[tile + BAND]! > band + 1) {
        tile = tiles.create(tiles.words[tile + BAND]! - 1, tile);
      }
      const { words } = tiles;
      band = words[tile + BAND]!;
      let next = words[tile + NEXT]!;
      const adjacent = words[next + BAND] === band + 1;
      const above = adjacent ? words[next]! : 0;
      words[tile + ABOVE] = above;
      if (band === 0) settle(words, tile, ground);

      const live = trim(words, tile);
      const rows = spread(live, below, above);
      const top = words[tile + 31]!;
      words[tile + LIVE] = rows;
      history?.write(block, words, tile, live);
      // Likewise a frog in row 31 can speed into the band above.
      if (top !== 0 && !adjacent) next = tiles.create(band + 1, next);

      if (rows === 0) tiles.recycle(tile);
      else reached |= this.launch(block, ground, tile, band, rows, below);
      below = top;
      tile = next;
    }

    this.horizon = Math.max(this.horizon, Math.min(this.target, this.blocks.count - 1));
    if (reached !== 0) {
      this.lastBlock = block;
      this.lastReached = reached;
    }
  }

  /** Sends a tile's frogs on. The tile itself carries those that land in the far block. */
  private launch(
    block: number,
    ground: number,
    tile: number,
    band: number,
    rows: number,
    below: number,
  ): number {
    const { tiles } = this;
    const { starts, grounds, count } = this.blocks;
    const start = starts[block]! + 32 * band;
    let target = this.target;
    if (starts[target]! < start) target = seek(starts, start, target + 1, count);

    // A block is passed over if its stones all lie before the first landing or after the last.
    const first = lowest(ground) + lowest(rows);
    const last = highest(ground) + highest(rows);
    let nearGround = starts[target] === start ? grounds[target++]! : 0;
    let farGround = starts[target] === start + 32 ? grounds[target]! : 0;
    if (band === 0 || highest(nearGround) < first) nearGround = 0;
    if (lowest(farGround) + 32 > last) farGround = 0;

    const near = nearGround === 0 ? NONE : tiles.open(target - 1, band, rows);
    const reached = fly(tiles.words, tile, rows, below, near, nearGround, farGround);
    if (farGround === 0) tiles.recycle(tile);
    else tiles.prepend(target, tile);
    this.target = target;
    this.work += highest(rows) - lowest(rows) + 1 + ENTRY_OVERHEAD;
    return reached;
  }
}
