// A grid of cells, each a few words that start at zero and are allocated when first touched.
//
// It is a chained hash table. A cell's hash is its column plus its row's start, and rows start one
// after another, so a densely used grid has few collisions. There are at least as many chains as
// columns, so the cells of one row never share a chain, and a cell needs to store only its row.
import type { Budget } from "./budget.js";

/** The two words in front of each cell. */
const ROW = -2;
const NEXT = -1;

export class SparseGrid {
  /** Replaced when the grid grows: read it after `cell`. */
  words: Int32Array;
  private chains: Int32Array;
  private mask: number;
  private end = 2;
  private readonly stride: number;
  private readonly cellSize: number;
  private readonly budget: Budget;

  constructor(columns: number, wordsPerCell: number, budget: Budget) {
    this.budget = budget;
    this.cellSize = wordsPerCell + 2;
    // Even: with an odd stride, hashes along a ramp are squares, which miss most chains.
    this.stride = (columns + 1) & ~1;
    this.mask = -1 >>> Math.clz32(columns | 7);
    this.chains = budget.ints(this.mask + 1);
    this.words = budget.ints(Math.max(64, this.cellSize));
  }

  /** The offset in `words` of a cell's first word. */
  cell(column: number, row: number): number {
    const { words } = this;
    const chain = (this.rowStart(row) + column) & this.mask;
    for (let at = this.chains[chain]!; at !== 0; at = words[(at + NEXT) | 0]!) {
      if (words[(at + ROW) | 0] === row) return at;
    }
    return this.add(chain, row) | 0;
  }

  /** Quadratic, because a linear hash would put all of some diagonal, such as a ramp, in one chain. */
  private rowStart(row: number): number {
    return Math.imul(row, row + this.stride);
  }

  private add(chain: number, row: number): number {
    const at = this.end;
    this.end += this.cellSize;
    if (this.end + ROW > this.words.length) this.words = this.budget.grow(this.words);
    this.words[at + ROW] = row;
    this.link(chain, at);
    if (this.end > this.cellSize * this.mask) this.rehash();
    return at;
  }

  private link(chain: number, at: number): void {
    this.words[at + NEXT] = this.chains[chain]!;
    this.chains[chain] = at;
  }

  /** Four times the chains: relinking is a cache miss per cell, so it should be rare. */
  private rehash(): void {
    const { chains, mask, words } = this;
    this.chains = this.budget.ints(chains.length * 4);
    this.mask = this.chains.length - 1;
    for (let chain = 0; chain <= mask; chain++) {
      this.budget.tick();
      for (let at = chains[chain]!; at !== 0; ) {
        const next = words[at + NEXT]!;
        const rowStart = this.rowStart(words[at + ROW]!);
        const column = (chain - rowStart) & mask;
        this.link((rowStart + column) & this.mask, at);
        at = next;
      }
    }
    this.budget.release(chains);
  }
}
