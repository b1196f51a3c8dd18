// Every reachable state, from the far bank back, in the memory that finding a path takes.
import { LEG_WORK, type Leg, type River, survey } from "@frog-jump/toolkit";
import { PortableSweep } from "./portable/sweep.js";

/** Valid only until the next block is asked for. */
export interface BlockStates {
  readonly block: number;
  /** The block's distance from the first stone. */
  readonly start: number;
  /** The jumps that land in it, the longest first. */
  readonly jumps: readonly number[];
  /** For any jump, a bit for each of the block's positions that it lands on. */
  readonly landed: Int32Array;
}

export class States {
  /** The furthest position in reach. */
  readonly furthest: number;
  /** Each block's distance from the first stone. */
  readonly starts: Float64Array;
  /** An array of this length has room for any jump, and the two after it. */
  readonly width: number;
  private readonly river: River;
  private readonly sweep: PortableSweep;
  private readonly legs: Leg[];

  /** The frog has landed on the first stone with `jump`. */
  constructor(river: River, jump = 0) {
    this.river = river;
    this.sweep = new PortableSweep(river);
    this.starts = this.sweep.blocks.starts;
    this.legs = survey(this.sweep, LEG_WORK, Infinity, jump);
    this.furthest = river.stones[0]! + this.sweep.furthest;
    // To gain speed, a frog needs a stone for each step up, and the room for those jumps.
    const fastest = Math.sqrt(2 * this.sweep.furthest + jump * (jump + 1));
    this.width = Math.floor(Math.min(jump + river.count, fastest)) + 3;
  }

  /** The blocks that a frog lands in, the last first. It can be run once. */
  *backwards(): Generator<BlockStates> {
    const { sweep, legs, starts } = this;
    const landed = this.river.budget.ints(this.width);
    let until = Infinity;
    for (const { checkpoint, work } of legs.toReversed()) {
      if (legs.length > 1) {
        checkpoint.restore(0, this.width).record(work);
        sweep.advance(Infinity, until);
      }
      until = checkpoint.front - 1;
      while (sweep.history!.end > 0) {
        const jumps: number[] = [];
        const block = sweep.history!.takeBlock((_, jump, bits) => {
          landed[jump] = bits;
          jumps.push(jump);
        });
        this.river.budget.tick(jumps.length);
        yield { block, start: starts[block]!, jumps, landed };
        for (const jump of jumps) landed[jump] = 0;
      }
    }
  }
}
