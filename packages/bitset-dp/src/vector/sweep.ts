// The vector engine's side in JavaScript: it packs the river into the kernel's memory, and steers.
import {
  type Checkpoint,
  fillBlocks,
  mostBlocks,
  type River,
  type Sweep,
} from "@frog-jump/toolkit";
import type { Kernel } from "./instance.js";

/** Tiles per call. The optimised code replaces the first, quick compilation only between calls. */
const SLICE = 2048;
/** Addresses must be positive 32-bit integers, after the memory has grown by half too. */
const MOST_BYTES = 2 ** 30;

export class VectorSweep implements Sweep {
  front = Infinity;
  private recording = false;
  private readonly tileWords: number;
  private readonly kernel: Kernel;

  constructor(river: River, kernel: Kernel) {
    kernel.layOut(mostBlocks(river), Math.min(river.budget.limit, MOST_BYTES));
    const { buffer } = kernel.memory;
    const { FIRST_BLOCK, GROUND, STEP } = kernel.offsets;
    const starts = new Float64Array(buffer, FIRST_BLOCK);
    const grounds = new Int32Array(buffer, FIRST_BLOCK + GROUND);
    kernel.begin(fillBlocks(river, starts, grounds, STEP / 8, STEP / 4));
    this.kernel = kernel;
    this.tileWords = kernel.offsets.SIZE / 4;
  }

  get furthest(): number {
    return this.kernel.furthest();
  }

  add(distance: number, jump: number): void {
    this.kernel.add(distance, jump);
    this.front = Math.min(this.front, distance);
  }

  advance(words: number, until: number): number {
    const { kernel, tileWords } = this;
    const quota = Math.ceil(words / tileWords);
    let tiles = 0;
    while (tiles < quota && this.front <= until && this.front < Infinity) {
      const before = kernel.swept();
      this.front = kernel.run(Math.min(quota - tiles, SLICE), until, this.recording);
      tiles += (kernel.swept() - before) | 0;
    }
    return tiles * tileWords;
  }

  record(): void {
    this.recording = true;
  }

  jumpTo(distance: number, min: number, max: number): number {
    return this.kernel.jumpTo(distance, min, max);
  }

  save(): Checkpoint {
    const { kernel, front } = this;
    const copies = kernel.save();
    this.recording = false;
    const restore = (slowest: number, fastest: number) => {
      kernel.restore(copies, slowest >> 5, fastest >> 5);
      this.front = front;
      this.recording = false;
      return this;
    };
    const words = this.tileWords * kernel.sizeOf(copies);
    return { front, words, restore, release: () => kernel.release(copies) };
  }
}
