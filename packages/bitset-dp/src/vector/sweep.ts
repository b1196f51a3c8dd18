// The vector engine's side in JavaScript: it packs the river into the kernel's memory, and steers.
import {
  type Budget,
  type Checkpoint,
  type Flight,
  fillBlocks,
  mostBlocks,
  type RelaySweep,
  type River,
} from "@frog-jump/toolkit";
import type { Kernel } from "./instance.js";

/** Tiles per call. The optimised code replaces the first, quick compilation only between calls. */
const SLICE = 2048;

export class VectorSweep implements RelaySweep {
  front = Infinity;
  private recording = false;
  private readonly tileWords: number;
  private readonly kernel: Kernel;
  private readonly budget: Budget;

  constructor(river: River, kernel: Kernel) {
    this.kernel = kernel;
    this.budget = river.budget;
    this.tileWords = kernel.offsets.SIZE / 4;
    this.spend(() => kernel.layOut(mostBlocks(river)));
    const { buffer } = kernel.memory;
    const { FIRST_BLOCK, GROUND, STEP } = kernel.offsets;
    const starts = new Float64Array(buffer, FIRST_BLOCK);
    const grounds = new Int32Array(buffer, FIRST_BLOCK + GROUND);
    kernel.begin(fillBlocks(river, starts, grounds, STEP / 8, STEP / 4));
  }

  get furthest(): number {
    return this.kernel.furthest();
  }

  add(distance: number, jump: number): void {
    this.spend(() => this.kernel.add(distance, jump));
    this.front = Math.min(this.front, distance);
  }

  advance(quota: number, until: number): number {
    const { kernel, tileWords } = this;
    const mostTiles = Math.ceil(quota / tileWords);
    let tiles = 0;
    while (tiles < mostTiles && this.front <= until && this.front < Infinity) {
      const before = kernel.swept();
      this.front = this.spend(() =>
        kernel.run(Math.min(mostTiles - tiles, SLICE), until, this.recording),
      );
      const swept = (kernel.swept() - before) | 0;
      this.budget.tick(swept);
      tiles += swept;
    }
    return tiles * tileWords;
  }

  record(): void {
    this.recording = true;
  }

  jumpTo(distance: number, min: number, max: number): number | undefined {
    const jump = this.kernel.jumpTo(distance, min, max);
    return jump < 0 ? undefined : jump;
  }

  save(): Checkpoint {
    const { kernel, front } = this;
    const copies = this.spend(kernel.save);
    this.recording = false;
    const restore = (slowest: number, fastest: number) => {
      this.spend(() => kernel.restore(copies, slowest >> 5, fastest >> 5));
      this.front = front;
      this.recording = false;
      return this;
    };
    const words = this.tileWords * kernel.sizeOf(copies);
    return { front, words, restore, release: () => kernel.release(copies) };
  }

  flight(): Flight {
    const { count, states, tiles, stones } = this.kernel;
    count();
    const work = this.tileWords * tiles.value;
    return { states: states.value, tiles: tiles.value, stones: stones.value, work };
  }

  /** The last block first, and its fastest frog first. */
  drain(visit: (distance: number, jump: number) => void): void {
    const { kernel } = this;
    let copy = this.spend(kernel.save);
    kernel.clear();
    this.front = Infinity;
    this.recording = false;
    for (; copy !== 0; copy = kernel.discard(copy)) {
      const origin = kernel.originOf(copy);
      for (let frog = kernel.takeFrog(copy); frog >= 0; frog = kernel.takeFrog(copy))
        visit(origin + (frog & 31), frog >> 5);
    }
  }

  /** Takes a step that may need memory: the kernel has what the budget has left, and then pays. */
  private spend<T>(step: () => T): T {
    const { kernel, budget } = this;
    const before = kernel.used();
    kernel.allow(Math.min(budget.left, 2 ** 30));
    const result = step();
    budget.charge(kernel.used() - before);
    return result;
  }
}
