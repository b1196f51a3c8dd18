import type { Budget } from "@frog-jump/toolkit";

/** An entry is four words: a set of states, as a block, a jump and a bit per position; and a hint. */
export const JUMP = 1;
export const BITS = 2;
const HINT = 3;
export const ENTRY = 4;

/** The states that take the same number of jumps to reach. */
export class Frontier {
  words: Int32Array;
  /** The entries before this have been expanded. */
  start = 0;
  end = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
    this.words = budget.ints(4 * ENTRY);
  }

  /**
   * Adds states to a waiting entry for their block and jump, if one is found. `key` is any number
   * that stands for the pair. It picks a hint, which remembers where the pair went; a hint that was
   * overwritten costs a second entry, and nothing else.
   */
  join(key: number, block: number, jump: number, bits: number): boolean {
    const { words } = this;
    const known = words[(key | HINT) & (words.length - 1)]!;
    if (known < this.start || known >= this.end) return false;
    if (words[known] !== block || words[known | JUMP] !== jump) return false;
    words[known | BITS]! |= bits;
    return true;
  }

  add(key: number, block: number, jump: number, bits: number): void {
    if (this.join(key, block, jump, bits)) return;
    let { words } = this;
    const hint = (key | HINT) & (words.length - 1);
    const at = this.end;
    if (at === words.length) {
      words = this.budget.grow(words);
      this.words = words;
    }
    words[hint] = at;
    words[at] = block;
    words[at | JUMP] = jump;
    words[at | BITS] = bits;
    this.end = at + ENTRY;
  }
}
