// The usable jumps over the ground that a pass from the far bank has done, each with a value. They are
// listed by the stone that they leave.
import { type River, seek } from "@frog-jump/toolkit";

// A flight is two words: its jump, and the next flight from the same stone.
const JUMP = 0;
const NEXT = 1;
/** About what a value takes in an array, besides any digits. */
const VALUE_BYTES = 32;

export class Flights<Value> {
  size = 0;
  /** The value of the state on the first stone, which no jump leads to. */
  ofFirstStone: Value | undefined;
  /** What `take` last removed. These are written over, and may be longer than that. */
  readonly takenJumps: number[] = [];
  readonly takenValues: Value[] = [];
  private readonly river: River;
  /** The first flight from each stone, at its index & `mask`. No jump passes so many stones that two meet. */
  private readonly heads: Int32Array;
  private readonly mask: number;
  private words: Int32Array;
  /** Flight 0 ends a list. It and the free flights hold `none`, so that a long value can be collected. */
  private readonly values: Value[];
  private readonly none: Value;
  private free = 0;
  /** The stone that the latest flight left. */
  private origin = 0;

  constructor(river: River, longestJump: number, none: Value) {
    this.none = none;
    this.values = [none];
    this.river = river;
    this.mask = -1 >>> Math.clz32(longestJump);
    this.heads = river.budget.ints(Math.min(this.mask + 1, river.count));
    this.words = river.budget.ints(16);
  }

  hasAnyFrom(stone: number): boolean {
    return this.heads[stone & this.mask] !== 0;
  }

  /** Targets must descend, and the jumps onto one target ascend. */
  add(target: number, jump: number, value: Value): void {
    if (target === 0) {
      this.ofFirstStone = value;
      return;
    }
    const { stones } = this.river;
    const position = stones[target]! - jump;
    // Most often it is the stone before that of the latest flight.
    const origin =
      this.origin > 0 && stones[this.origin - 1] === position
        ? this.origin - 1
        : seek(stones, position, Math.max(target - jump, 0), target);
    const flight = this.free === 0 ? this.make() : this.free;
    const { words } = this;
    this.free = words[2 * flight + NEXT]!;
    words[2 * flight + JUMP] = jump;
    words[2 * flight + NEXT] = this.heads[origin & this.mask]!;
    this.values[flight] = value;
    this.heads[origin & this.mask] = flight;
    this.origin = origin;
    this.size++;
  }

  /** Removes the flights from a stone, the shortest first, and returns how many they are. */
  take(origin: number): number {
    const { words, takenJumps, takenValues } = this;
    let taken = 0;
    for (let flight = this.heads[origin & this.mask]!; flight !== 0; taken++) {
      takenJumps[taken] = words[2 * flight + JUMP]!;
      takenValues[taken] = this.values[flight]!;
      this.values[flight] = this.none;
      const next = words[2 * flight + NEXT]!;
      words[2 * flight + NEXT] = this.free;
      this.free = flight;
      flight = next;
    }
    this.heads[origin & this.mask] = 0;
    this.size -= taken;
    return taken;
  }

  private make(): number {
    const { budget } = this.river;
    budget.charge(VALUE_BYTES);
    const flight = this.values.length;
    if (2 * flight === this.words.length) this.words = budget.grow(this.words);
    return flight;
  }
}
