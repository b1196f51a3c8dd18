// The vector engine's side in JavaScript: it packs the river into the kernel's memory, and steers.
import { fillBlocks, mostBlocks, type River } from "@frog-jump/toolkit";
import type { Stretch, Sweep } from "../sweep.js";
import type { Kernel } from "./instance.js";

/** In words. The blocks come after one tile: see ../../assembly/tiles.ts. */
const TILE = 36;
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
    const starts = new Float64Array(buffer, 4 * TILE);
    const grounds = new Int32Array(buffer, 4 * TILE + 8);
    kernel.begin(fillBlocks(river, starts, grounds, 2, 4));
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
    const saved = TILE * kernel.sizeOf(checkpoint);
    this.run(Math.ceil(words / TILE), Infinity, record);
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
