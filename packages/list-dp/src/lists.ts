import type { Budget, River } from "@frog-jump/toolkit";
import { JUMP, NEXT, NONE, SIZE } from "./layout.js";

/** The frogs in flight. Only the lists from `stone` to `horizon` hold any. */
export class Lists {
  /** Each stone's first node. */
  readonly heads: Int32Array;
  /** The pool of nodes. Replaced when it grows: read it again after `create`. */
  words: Int32Array;
  /** The next stone to sweep. */
  stone: number;
  /** The last stone that a frog has landed on. */
  horizon = 0;
  /** The nodes in use. */
  frogs = 0;
  private end = SIZE;
  private free = NONE;
  private readonly budget: Budget;

  constructor({ count, budget }: River) {
    this.budget = budget;
    this.heads = budget.ints(count);
    this.words = budget.ints(8 * SIZE);
    this.stone = count;
  }

  /** Adds a frog that is slower than all others on its stone. */
  push(stone: number, jump: number): void {
    const node = this.create();
    this.words[node | JUMP] = jump;
    this.words[node | NEXT] = this.heads[stone]!;
    this.heads[stone] = node;
    this.stone = Math.min(this.stone, stone);
    this.horizon = Math.max(this.horizon, stone);
  }

  /** Removes every frog: the first stone first, and its slowest frog first. */
  drain(visit?: (stone: number, jump: number) => void): void {
    const { heads, words, budget } = this;
    for (; this.stone <= this.horizon; this.stone++) {
      budget.tickAt(this.stone);
      for (let node = heads[this.stone]!; node !== NONE; node = this.recycle(node)) {
        budget.tickAt(this.frogs);
        visit?.(this.stone, words[node | JUMP]!);
      }
      heads[this.stone] = NONE;
    }
    this.stone = heads.length;
  }

  /** A node whose words are yet to be set. */
  create(): number {
    this.frogs++;
    const node = this.free;
    if (node !== NONE) {
      this.free = this.words[node | NEXT]!;
      return node;
    }
    if (this.end === this.words.length) this.words = this.budget.grow(this.words);
    this.end += SIZE;
    return this.end - SIZE;
  }

  /** Takes a node back, and returns the one that followed it. */
  recycle(node: number): number {
    const next = this.words[node | NEXT]!;
    this.words[node | NEXT] = this.free;
    this.free = node;
    this.frogs--;
    return next;
  }
}
