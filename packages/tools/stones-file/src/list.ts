// One river's stones, checked as they come.
import { MAX_STONES } from "@frog-jump/core-types";
import type { Block } from "./block.js";
import { GAP, readCells, type Sink } from "./cells.js";
import { ambiguous, type Place, quote, ReadError, tooMany } from "./error.js";

/** A comma or a space between digits may be part of a number, if the list is parted by something else. */
const DOUBTS = [
  {
    inside: /(?<![\d.])\d{1,3},\d{3}(?!\d)/,
    parted: /[;\t]|, +[-\d]|\d\s+[-\d]/,
    as: "a thousands separator",
  },
  { inside: /\d+,\d+/, parted: /;|\d\t+[-\d]/, as: "a decimal comma" },
  {
    inside: /(?<![\d.])\d{1,3} \d{3}(?!\d)/,
    parted: /\d *[,;\t] *[-\d]/,
    as: "a thousands separator",
  },
];

export class List implements Sink {
  readonly stones: number[] = [];
  /** The kinds of gap in what is being read: the first, and whether any was another. */
  private firstGap = 0;
  private isMixed = false;

  /** Adds the stones between two offsets. */
  read(block: Block, from: number, to: number): this {
    this.firstGap = -1;
    this.isMixed = false;
    try {
      readCells(block, from, to, this);
    } finally {
      // This would also be the true cause of stones that are out of order.
      if (this.isMixed) checkSeparators(block, from, to);
    }
    return this;
  }

  add(position: number, block: Block, at: number, gap: number): void {
    if (this.firstGap < 0) this.firstGap = 0;
    else {
      this.firstGap ||= gap;
      if (gap !== this.firstGap) this.isMixed = true;
      if ((gap & (GAP.emptyCell | GAP.lineEnd)) === GAP.emptyCell)
        throw new ReadError(
          "there is an empty cell before this stone: fill it in, or take it out.",
          block.placeOf(at),
        );
    }
    const fault = this.push(position);
    if (fault) throw fault(block.placeOf(at));
  }

  /** Adds a stone, or returns what makes the error for it. */
  push(position: number): ((place: Place) => ReadError) | undefined {
    const { stones } = this;
    if (stones.length === MAX_STONES) return tooMany;
    if (stones.length > 0 && position <= stones[stones.length - 1]!)
      return (place) => new DisorderError(stones.at(-1)!, position, place);
    stones.push(position);
    return undefined;
  }
}

export class DisorderError extends ReadError {
  constructor(previous: number, position: number, place: Place) {
    const why =
      position === previous
        ? `${position} is repeated: each stone has its own position.`
        : `${position} comes after ${previous}: the stones must ascend.`;
    super(why, place);
  }
}

function checkSeparators(block: Block, from: number, to: number): void {
  const text = block.code.slice(from, to);
  for (const { inside, parted, as } of DOUBTS) {
    const match = parted.test(text) && inside.exec(text);
    if (!match) continue;
    throw ambiguous(
      quote(match[0]),
      ["two stones", `one number with ${as}`],
      "write plain whole numbers, with the same separator between all",
      block.placeOf(from + match.index),
    );
  }
}
