// Sweeps the river block by block, pushing each block's states on to the blocks they land in.
// Time: O(stones + live rows), plus a logarithmic search for each tile that passes over blocks.
// Memory: the blocks, and the tiles in flight.
import {
  type Blocks,
  type Budget,
  type Checkpoint,
  type Flight,
  highest,
  lowest,
  packBlocks,
  type RelaySweep,
  type River,
  seek,
} from "@frog-jump/toolkit";
import { flightOf } from "./flight.js";
import { fly, settle, spread, trim } from "./kernel.js";
import { entrySize, Log } from "./log.js";
import { ABOVE, BAND, LIVE, NEXT, NONE, Tiles } from "./tiles.js";

/** Invariant: the tiles hold exactly the states that a jump from before `block` leads to. */
export class PortableSweep implements RelaySweep {
  front = Infinity;
  readonly blocks: Blocks;
  history: Log | undefined;
  private readonly tiles: Tiles;
  private readonly budget: Budget;
  /** The next block to sweep. */
  private block: number;
  /** No tile lies beyond this block. */
  private horizon = 0;
  /** The tile that `add` last used. */
  private added = NONE;
  private lastBlock = 0;
  private lastReached = 0;

  constructor(river: River) {
    this.budget = river.budget;
    this.blocks = packBlocks(river);
    this.block = this.blocks.count;
    this.tiles = new Tiles(this.blocks.count, river.budget);
  }

  get furthest(): number {
    return this.blocks.starts[this.lastBlock]! + highest(this.lastReached);
  }

  /** Stones must come in ascending order. It is quickest if their frogs do too. */
  add(distance: number, jump: number): void {
    const block = seek(this.blocks.starts, distance - 31, this.horizon, this.blocks.count);
    const { tiles, added } = this;
    const near = this.front < Infinity && block === this.horizon ? added : NONE;
    const again = tiles.words[near + BAND] === jump >> 5;
    const tile = again ? near : tiles.open(block, jump >> 5, 0, near);
    tiles.words[tile + LIVE]! |= 1 << jump;
    tiles.words[tile + (jump & 31)]! |= 1 << distance;
    this.added = tile;
    this.front = Math.min(this.front, distance);
    this.block = Math.min(this.block, block);
    this.horizon = block;
  }

  record(work: number): void {
    this.history = new Log(work, this.budget);
  }

  jumpTo(distance: number, min: number, max: number): number | undefined {
    return this.history!.jumpTo(this.blocks.starts, distance, min, max);
  }

  save(): Checkpoint {
    const { block, horizon, front, tiles } = this;
    this.forget();
    const log = Log.of(tiles, block, horizon, this.budget);
    const restore = (slowest: number, fastest: number) => {
      this.clear();
      log.restore(tiles, slowest >> 5, fastest >> 5);
      log.release();
      this.front = front;
      this.block = block;
      this.horizon = horizon;
      return this;
    };
    return { front, words: log.end, restore, release: () => log.release() };
  }

  flight(): Flight {
    return flightOf(this.tiles, this.blocks, this.block, this.horizon, this.budget);
  }

  /** The last block first, and its fastest frog first. */
  drain(visit: (distance: number, jump: number) => void): void {
    const log = Log.of(this.tiles, this.block, this.horizon, this.budget);
    this.clear();
    while (log.end > 0) {
      log.takeBlock((block, jump, bits) => {
        this.budget.tick(32);
        for (; bits !== 0; bits &= bits - 1) visit(this.blocks.starts[block]! + lowest(bits), jump);
      });
    }
    log.release();
  }

  private forget(): void {
    this.history?.release();
    this.history = undefined;
  }

  private clear(): void {
    this.forget();
    while (this.block <= this.horizon) this.tiles.clear(this.block++);
    this.front = Infinity;
    this.block = this.blocks.count;
    this.horizon = 0;
  }

  /** It is one function because sparse rivers are a third slower with a call per block and tile. */
  advance(quota: number, until: number): number {
    const { tiles, history, budget } = this;
    const { starts, grounds, count } = this.blocks;
    let { block, horizon } = this;
    const end = until < Infinity ? seek(starts, until + 1, block, count) : count;
    let work = 0;
    let steps = 0;
    for (; block <= horizon && block < end && work < quota; block++) {
      const ground = grounds[block]!;
      let target = block;
      let band = -1;
      let below = 0;
      let reached = 0;

      for (let tile = tiles.take(block) | 0; tile !== NONE; ) {
        steps++;
        // Join the tile to its neighbours. A frog in row 0 can slow into the band below, and one
        // in row 31 can speed into the band above, so those bands need a tile too.
        if (tiles.words[tile] !== 0 && tiles.words[tile + BAND]! > band + 1) {
          tile = tiles.create(tiles.words[tile + BAND]! - 1, tile) | 0;
        }
        const { words } = tiles;
        band = words[tile + BAND]!;
        let next = words[tile + NEXT]!;
        const adjacent = words[next + BAND] === band + 1;
        const above = adjacent ? words[next]! : 0;
        words[tile + ABOVE] = above;
        if (band === 0) settle(words, tile, ground);
        const top = words[tile + 31]!;
        const live = trim(words, tile);
        const rows = spread(live, below, above);
        words[tile + LIVE] = rows;
        if (quota < Infinity) work += entrySize(live);
        history?.write(block, words, tile, live);
        if (top !== 0 && !adjacent) next = tiles.create(band + 1, next) | 0;

        let farGround = 0;
        if (rows !== 0) {
          const low = lowest(rows);
          const high = highest(rows);
          // Find the two blocks that it lands in, and pass over one whose stones are out of reach.
          const start = starts[block]! + (band << 5);
          if (starts[target]! < start && starts[++target]! < start) {
            target = seek(starts, start, target, count) | 0;
          }
          let nearGround = starts[target] === start ? grounds[target++]! : 0;
          if (starts[target] === start + 32) farGround = grounds[target]!;
          if (band === 0 || highest(nearGround) < lowest(ground) + low) nearGround = 0;
          if (lowest(farGround) + 32 > highest(ground) + high) farGround = 0;

          // Jump. The tile itself carries on to the far block.
          const near = nearGround === 0 ? NONE : tiles.open(target - 1, band, rows);
          reached |= fly(tiles.words, tile, low, high, below, near, nearGround, farGround);
        }
        if (farGround === 0) tiles.recycle(tile);
        else tiles.prepend(target, tile);
        below = top;
        tile = next;
      }

      if (++steps > 1024) {
        budget.tick(steps);
        steps = 0;
      }
      if (target > horizon) horizon = Math.min(target, count - 1);
      if (reached !== 0) {
        this.lastBlock = block;
        this.lastReached = reached;
      }
    }
    budget.tick(steps);
    this.block = block;
    this.horizon = horizon;
    this.front = block > horizon ? Infinity : starts[block]!;
    return work;
  }
}
