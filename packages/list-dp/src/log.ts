// Lists packed end to end. An entry is a stone's jumps, ascending, and then two words that describe
// them, so a log is read from the end, as a path is.
import { type Budget, seek } from "@frog-jump/toolkit";
import { ENTRY_OVERHEAD, JUMP, NEXT, NONE } from "./layout.js";

const STONE = -2;
const START = -1;

export class Log {
  /** The end of the last entry. */
  end = 0;
  private words: Int32Array;
  private readonly budget: Budget;

  constructor(capacity: number, budget: Budget) {
    this.budget = budget;
    this.words = budget.ints(capacity);
  }

  /** The last entry's stone. */
  get stone(): number {
    return this.words[this.end + STONE]!;
  }

  /** Appends a list that is not empty. Stones must come in ascending order. */
  write(stone: number, nodes: Int32Array, first: number): void {
    let { words, end } = this;
    for (let node = first; node !== NONE; node = nodes[node | NEXT]!) {
      if (end + ENTRY_OVERHEAD >= words.length) {
        words = this.budget.grow(words);
        this.words = words;
      }
      words[end++] = nodes[node | JUMP]!;
    }
    end += ENTRY_OVERHEAD;
    words[end + STONE] = stone;
    words[end + START] = this.end;
    this.end = end;
  }

  /** The last entry's longest jump up to `max`, if any. */
  longest(max: number): number | undefined {
    const start = this.words[this.end + START]!;
    const after = seek(this.words, max + 1, start, this.end - ENTRY_OVERHEAD);
    return after > start ? this.words[after - 1] : undefined;
  }

  /** Drops the last entry. */
  pop(): void {
    this.budget.tick();
    this.end = this.words[this.end + START]!;
  }

  /** Empties the log: the last stone first, and its longest jump first. */
  drain(visit: (stone: number, jump: number) => void): void {
    const { words } = this;
    while (this.end > 0) {
      const start = words[this.end + START]!;
      for (let at = this.end - ENTRY_OVERHEAD - 1; at >= start; at--) {
        this.budget.tick();
        visit(this.stone, words[at]!);
      }
      this.pop();
    }
  }

  release(): void {
    this.budget.release(this.words);
  }
}
