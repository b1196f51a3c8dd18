// The vector engine's side in JavaScript: it packs the river into the kernel's memory, and steers.
import { fillBlocks, mostBlocks, type River } from "@frog-jump/toolkit";
import type { Stretch, Sweep } from "../sweep.js";
import type { Kernel } from "./instance.js";

/** Tiles per call. The optimised code replaces the first, quick compilation only between calls. */
const SLICE = 2048;
/** Addresses must be positive 32-bit integers, after the memory has grown by half too. */
const MOST_BYTES = 2 ** 30;

export class VectorSweep implements Sweep {
  front = 0;
  private readonly kernel: Kernel;

  constructor(river: River, kernel: Kernel) {
    kernel.layOut(mostBlocks(river), Math.min(river.budget.limit, MOST_BYTES));
    const { buffer } = kernel.memory;
    const { FIRST_BLOCK, GROUND, STEP } = kernel.offsets;
    const starts = new Float64Array(buffer, FIRST_BLOCK);
    const grounds = new Int32Array(buffer, FIRST_BLOCK + GROUND);
    kernel.begin(fillBlocks(river, starts, grounds, STEP / 8, STEP / 4));
    this.kernel = kernel;
  }

  get furthest(): number {
    return this.kernel.furthest();
  }

  finish(): void {
    this.run(Infinity, Infinity, false);
  }

  stretch(words: number, record: boolean): Stretch {
    const { kernel, front } = this;
    const checkpoint = kernel.save();
    const wordsPerTile = kernel.offsets.SIZE / 4;
    const saved = wordsPerTile * kernel.sizeOf(checkpoint);
    this.run(Math.ceil(words / wordsPerTile), Infinity, record);
    const replay = (until: number, lowBand: number, highBand: number) => {
      kernel.restore(checkpoint, lowBand, highBand);
      this.front = front;
      this.run(Infinity, until, true);
    };
    return { front, saved, replay };
  }

  jumpTo(distance: number, min: number, max: number): number {
    return this.kernel.jumpTo(distance, min, max);
  }

  private run(tiles: number, until: number, record: boolean): void {
    for (; tiles > 0 && this.front <= until && this.front < Infinity; tiles -= SLICE) {
      this.front = this.kernel.run(Math.min(tiles, SLICE), until, record);
    }
  }
}
