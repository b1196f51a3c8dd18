// The ring's side in JavaScript: it copies the river into the kernel's memory, makes room, and steers.
import { type Flight, type RelayPass, type River, seek } from "@frog-jump/toolkit";
import type { Kernel } from "./kernel.js";

/** Work per call. The optimised code replaces the first, quick compilation only between calls. */
const SLICE = 2 ** 14;
const PAGE = 2 ** 16;
const NODE_BYTES = 8;

export class RingPass implements RelayPass {
  private readonly river: River;
  private readonly kernel: Kernel;
  /** More than any jump, and so than the frogs on any one stone. */
  private readonly slots: number;
  /** Where the pool starts, and where the memory that has been paid for ends. */
  private readonly pool: number;
  private end = 0;
  /** The nearest frog that has been added since the last step. */
  private added = Infinity;

  constructor(river: River, kernel: Kernel) {
    const { stones, count, budget } = river;
    this.river = river;
    this.kernel = kernel;
    const origin = stones[0]!;
    const longest = Math.min(count, Math.sqrt(2 * (stones[count - 1]! - origin)));
    // Tiles hand over from the start of a block, so a flight may span a block more.
    this.slots = 2 ** Math.ceil(Math.log2(longest + 64));
    this.pool = 6 * this.slots + 4 * (count + 1);
    this.makeRoom(0);
    kernel.layOut(this.slots, count);
    const positions = new Int32Array(kernel.memory.buffer, 6 * this.slots, count);
    for (let stone = 0; stone < count; stone++) {
      positions[stone] = stones[stone]! - origin;
      budget.tickAt(stone);
    }
  }

  get front(): number {
    if (this.kernel.frogs() === 0) return Infinity;
    return this.added < Infinity ? this.added : this.distanceTo(this.kernel.front());
  }

  get furthest(): number {
    return this.distanceTo(this.kernel.reached());
  }

  /** A stone's frogs must be added from the fastest to the slowest. */
  add(distance: number, jump: number): void {
    this.makeRoom(this.kernel.frogs() + 1);
    this.kernel.add(distance | 0, jump);
    this.added = Math.min(this.added, distance);
  }

  advance(quota: number, until: number, mostFrogs = Infinity): number {
    const { kernel, river } = this;
    this.begin();
    const end = until < Infinity ? this.stoneFrom(until + 1) : river.count;
    let work = 0;
    while (
      work < quota &&
      kernel.front() < end &&
      kernel.frogs() > 0 &&
      kernel.frogs() <= mostFrogs
    ) {
      // It stops after the stone that passes this, and one stone at most triples its own frogs.
      const most = Math.min(2 * kernel.frogs(), mostFrogs);
      this.makeRoom(most + Math.min(2 * most, this.slots));
      const done = kernel.run(Math.min(Math.ceil(quota - work), SLICE), end, most);
      river.budget.tick(done);
      work += done;
    }
    return work;
  }

  flight(): Flight {
    const { kernel } = this;
    this.begin();
    const states = kernel.frogs();
    const tiles = kernel.countTiles();
    const stones = kernel.stonesAhead();
    this.river.budget.tick(states + stones);
    return { states, tiles, stones, work: states + stones };
  }

  /** The first stone first, and its slowest frog first. */
  drain(visit: (distance: number, jump: number) => void): void {
    const { kernel } = this;
    this.begin();
    while (kernel.frogs() > 0) {
      const jump = kernel.takeFrog();
      visit(this.distanceTo(kernel.front()), jump);
    }
  }

  private begin(): void {
    if (this.added < Infinity) this.kernel.begin(this.stoneFrom(this.added));
    this.added = Infinity;
  }

  private makeRoom(frogs: number): void {
    // After the pool comes a word for each band of 32 jumps, for `countTiles`.
    const end = this.pool + NODE_BYTES * frogs + this.slots / 8;
    if (end <= this.end) return;
    this.river.budget.charge(end - this.end);
    this.end = end;
    const { memory } = this.kernel;
    const { byteLength } = memory.buffer;
    if (end > byteLength) memory.grow(Math.ceil((1.25 * end - byteLength) / PAGE));
  }

  private distanceTo(stone: number): number {
    const { stones } = this.river;
    return stones[stone]! - stones[0]!;
  }

  private stoneFrom(distance: number): number {
    const { stones, count } = this.river;
    return seek(stones, stones[0]! + distance, 0, count);
  }
}
