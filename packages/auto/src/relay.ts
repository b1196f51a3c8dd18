// Hands the frogs between a sweep of tiles and one of lists, to whichever the ground makes cheaper.
// It sweeps in slices, and after each it counts the frogs in flight, which says what that slice
// would have cost the other sweep. All costs are in steps of list-dp's lists, and none is a time.
//
// No river can make it thrash, because the lists run on an account. What they save over the tiles
// goes in, and what they lose and every hand-over go out. The tiles give way only if the account
// can pay, and they add to it a small share of what they lose. So the relay costs at most that
// share more than the tiles alone would, besides one visit to the lists.
import type { Checkpoint, Pass, RelayPass, RelaySweep, River } from "@frog-jump/toolkit";

/** To move one frog to the other sweep. */
const HAND_OVER = 12;
/** To pass over a stone with no frog. */
const EMPTY_STONE = 1 / 4;
/** For each stone, to set the lists up. */
const SET_UP = 1 / 6;
const SHARE_OF_LOSS = 1 / 4;
/** A slice is this many times the frogs in flight, so that counting them adds little. */
const FLIGHTS = 32;
/** The least that a slice costs, for the same reason. */
const LEAST_SLICE = 5000;

/** What a tile costs, and what a state costs in this relay's own lists. */
export interface Costs {
  readonly tile: number;
  readonly state: number;
}

/** It is a whole `Sweep` if its lists are. */
export class Relay<Lists extends RelayPass> implements Pass {
  /** The one that has the frogs. */
  sweep: RelaySweep | Lists;
  private lists: Lists | undefined;
  private readonly makeLists: () => Lists;
  private readonly tiles: RelaySweep;
  private readonly costs: Costs;
  private readonly river: River;
  private account: number;
  /** The present slice ends after so much work, or once the frogs have multiplied. */
  private slice = { quota: 0, mostFrogs: Infinity, done: 0 };

  constructor(river: River, tiles: RelaySweep, makeLists: () => Lists, costs: Costs) {
    this.river = river;
    this.tiles = tiles;
    this.sweep = tiles;
    this.makeLists = makeLists;
    this.costs = costs;
    this.account = -SET_UP * river.count;
  }

  get front(): number {
    return this.sweep.front;
  }

  get furthest(): number {
    return Math.max(this.tiles.furthest, this.lists?.furthest ?? 0);
  }

  add(distance: number, jump: number): void {
    this.sweep.add(distance, jump);
  }

  /** It stops early at a hand-over, so that one sweep can replay each leg. */
  advance(quota: number, until: number): number {
    const { sweep } = this;
    let work = 0;
    while (work < quota && sweep.front <= until && sweep.front < Infinity) {
      if (this.slice.done >= this.slice.quota && this.settleSlice()) return work + this.handOver();
      const { slice } = this;
      const wanted = Math.min(slice.quota - slice.done, quota - work);
      const done = sweep.advance(wanted, until, slice.mostFrogs);
      work += done;
      slice.done += done;
      if (done < wanted) slice.quota = 0;
    }
    return work;
  }

  record(this: Relay<RelaySweep>, work: number): void {
    this.sweep.record(work);
  }

  jumpTo(this: Relay<RelaySweep>, distance: number, min: number, max: number): number | undefined {
    return this.sweep.jumpTo(distance, min, max);
  }

  save(this: Relay<RelaySweep>): Checkpoint {
    return this.sweep.save();
  }

  /** Tiles take a block as a whole, so the present one is finished first. Returns that work. */
  handOver(): number {
    const from = this.sweep;
    const work = from.advance(Number.MAX_SAFE_INTEGER, from.front - (from.front % 32) + 31);
    if (from.front === Infinity) return work;
    this.lists ??= this.makeLists();
    this.sweep = from === this.tiles ? this.lists : this.tiles;
    // `RelaySweep` says why this order suits the other sweep.
    from.drain((distance, jump) => {
      this.river.budget.tick(HAND_OVER);
      this.sweep.add(distance, jump);
    });
    this.slice.quota = 0;
    this.slice.done = 0;
    return work;
  }

  /** Settles the account for the slice that has ended, and sets the next. True if the frogs are to move. */
  private settleSlice(): boolean {
    const { states, tiles, stones, work } = this.sweep.flight();
    const onTiles = this.sweep === this.tiles;
    const listsCost = this.costs.state * states + EMPTY_STONE * stones;
    const tilesCost = this.costs.tile * tiles;
    const saving = work === 0 ? 0 : (this.slice.done / work) * (tilesCost - listsCost);
    const flights = Math.max(FLIGHTS, LEAST_SLICE / Math.max(onTiles ? tilesCost : listsCost, 1));
    this.slice = { quota: flights * work + stones, mostFrogs: 2 * states + 16, done: 0 };

    const price = HAND_OVER * states;
    this.account += onTiles ? SHARE_OF_LOSS * Math.max(saving, 0) : saving;
    const moves = onTiles ? saving > 0 && this.account >= price : saving < 0;
    if (moves) this.account -= price;
    return moves;
  }
}
