import type { Budget } from "@frog-jump/toolkit";

/** An entry is four words: a set of states, as a block, a jump and a bit per position; and a hint. */
export const JUMP = 1;
export const BITS = 2;
const HINT = 3;
export const ENTRY = 4;

/** The states that take the same number of jumps to reach. */
export class Frontier {
  words: Int32Array;
  end = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
    this.words = budget.ints(4 * ENTRY);
  }

  /**
   * Adds states, to an existing entry for their block and jump if one is found. `key` is any
   * number that stands for the pair. It picks a hint, which remembers where the pair went;
   * a hint that was overwritten costs a second entry, and nothing else.
   */
  add(key: number, block: number, jump: number, bits: number): void {
    let { words } = this;
    const hint = (key | HINT) & (words.length - 1);
    const known = words[hint]!;
    if (known < this.end && words[known] === block && words[known | JUMP] === jump) {
      words[known | BITS]! |= bits;
      return;
    }
    const at = this.end;
    if (at === words.length) words = this.words = this.budget.grow(words);
    words[hint] = at;
    words[at] = block;
    words[at | JUMP] = jump;
    words[at | BITS] = bits;
    this.end = at + ENTRY;
  }
}
