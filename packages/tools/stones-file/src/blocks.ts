// Cuts the pieces of a text, as they come, into blocks of whole lines. It changes only the line ends.
import { MAX_STONES } from "@frog-jump/core-types";
import { Block } from "./block.js";
import { tooLarge, tooMany } from "./error.js";

/** The first block has at least this many characters, since the format is settled from it. */
const FIRST = 2 ** 14;
/** Just under the longest string that there can be. */
const LONGEST = 500 * 2 ** 20;
const STARTS_LIST = /^[\s"'“]*(?:$|[-+−‐-―]?[\d０-９]|[#/])/;

export class Blocks {
  private held = "";
  private line = 1;
  private isInList = false;
  /** The cells that have been held since the last bracket. */
  private cells = 0;

  /** The block that this piece completes, if any. */
  add(piece: string): Block | undefined {
    if (this.held.length + piece.length > LONGEST)
      throw tooLarge(`a line or a list is over ${LONGEST} characters, which is the limit.`);
    // A carriage return at the very end may be half of a line end.
    const cut = Math.max(piece.lastIndexOf("\n"), piece.slice(0, -1).lastIndexOf("\r")) + 1;
    const lines = piece.slice(0, cut);
    const rest = piece.slice(cut);
    this.follow(lines);
    const isReady = cut > 0 && !this.isInList && (this.line > 1 || this.held.length + cut >= FIRST);
    this.held += lines;
    const block = isReady ? this.take() : undefined;
    this.follow(rest);
    this.held += rest;
    return block;
  }

  /** Keeps track of whether a list is open, and refuses one that goes on past the limit. */
  private follow(text: string): void {
    const present = [..."[]{}()"].filter((bracket) => text.includes(bracket));
    const last = Math.max(...present.map((bracket) => text.lastIndexOf(bracket)));
    if (last >= 0) {
      this.isInList = "[{(".includes(text[last]!) && STARTS_LIST.test(text.slice(last + 1));
      this.cells = 0;
    } else {
      this.cells += cellsIn(text);
      if (this.cells > 1.01 * MAX_STONES) throw tooMany({ line: this.line });
    }
  }

  /** All that is held, as a block. */
  take(): Block {
    const text = this.held.includes("\r") ? this.held.replace(/\r\n?/g, "\n") : this.held;
    const block = new Block(this.line === 1 ? text.replace(/^\ufeff/, "") : text, this.line);
    this.line = block.placeOf(block.text.length).line;
    this.held = "";
    this.cells = 0;
    return block;
  }
}

function cellsIn(text: string): number {
  let cells = 0;
  for (let at = 0, wasGap = false; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isGap = code <= 32 || code === 44 || code === 59;
    if (wasGap && !isGap) cells++;
    wasGap = isGap;
  }
  return cells;
}
