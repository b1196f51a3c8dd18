// Sweeps the river stone by stone, moving each frog to the lists of the stones that it lands on.
// Time: O(stones + states), plus a logarithmic search for a jump that passes over uneven ground.
// Memory: a word per stone, and two for each frog in flight.
import {
  type Checkpoint,
  type Flight,
  type RelaySweep,
  type River,
  seek,
} from "@frog-jump/toolkit";
import { flightOf } from "./flight.js";
import { sweepSlice } from "./jumps.js";
import { NONE } from "./layout.js";
import { Lists } from "./lists.js";
import { Log } from "./log.js";

/** Invariant: the lists hold exactly the states that a jump from before their first stone leads to. */
export class ListSweep implements RelaySweep {
  private readonly river: River;
  private readonly lists: Lists;
  private history: Log | undefined;

  constructor(river: River) {
    this.river = river;
    this.lists = new Lists(river);
  }

  get front(): number {
    const { stone, horizon } = this.lists;
    return stone > horizon ? Infinity : this.distanceTo(stone);
  }

  get furthest(): number {
    return this.distanceTo(this.lists.horizon);
  }

  /** A stone's frogs must be added from the fastest to the slowest. */
  add(distance: number, jump: number): void {
    this.lists.push(this.stoneFrom(distance), jump);
  }

  advance(quota: number, until: number, mostFrogs = Infinity): number {
    const { river, lists, history } = this;
    const end = (until < Infinity ? this.stoneFrom(until + 1) : river.count) | 0;
    let work = 0;
    while (work < quota && lists.stone <= lists.horizon && lists.stone < end) {
      const done = sweepSlice(river, lists, history, quota - work, end, mostFrogs);
      work += done;
      if (lists.frogs > mostFrogs) break;
    }
    return work;
  }

  record(work: number): void {
    this.history = new Log(work, this.river.budget);
  }

  jumpTo(distance: number, min: number, max: number): number | undefined {
    const history = this.history!;
    while (this.distanceTo(history.stone) > distance) history.pop();
    const jump = history.longest(max);
    return jump !== undefined && jump >= min ? jump : undefined;
  }

  save(): Checkpoint {
    const { front, lists } = this;
    const { heads, words } = lists;
    this.forget();
    const log = new Log(this.flight().work, this.river.budget);
    for (let stone = lists.stone; stone <= lists.horizon; stone++) {
      const before = log.end;
      if (heads[stone] !== NONE) log.write(stone, words, heads[stone]!);
      this.river.budget.tick(1 + log.end - before);
    }
    const restore = (slowest: number, fastest: number) => {
      this.forget();
      lists.drain();
      lists.horizon = 0;
      log.drain((stone, jump) => {
        if (slowest <= jump && jump <= fastest) lists.push(stone, jump);
      });
      log.release();
      return this;
    };
    return { front, words: log.end, restore, release: () => log.release() };
  }

  flight(): Flight {
    return flightOf(this.river, this.lists);
  }

  /** The first stone first, and its slowest frog first. */
  drain(visit: (distance: number, jump: number) => void): void {
    this.forget();
    this.lists.drain((stone, jump) => visit(this.distanceTo(stone), jump));
  }

  private forget(): void {
    this.history?.release();
    this.history = undefined;
  }

  private distanceTo(stone: number): number {
    return this.river.stones[stone]! - this.river.stones[0]!;
  }

  private stoneFrom(distance: number): number {
    const { stones, count } = this.river;
    return seek(stones, stones[0]! + distance, 0, count);
  }
}
