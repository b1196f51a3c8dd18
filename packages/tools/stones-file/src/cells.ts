// Numbers that are parted by commas, semicolons or blanks.
import type { Block } from "./block.js";
import { isNumber, toPosition, unquoted } from "./number.js";

/** What stood between a number and the one before it, as bits. */
export const GAP = { comma: 1, semicolon: 2, tab: 4, space: 8, lineEnd: 16, emptyCell: 32 };

const GAPS = new Uint8Array(128);
for (const [bit, char] of [...",;\t \n"].entries()) GAPS[char.charCodeAt(0)] = 1 << bit;
const CELL = /"[^"\n]*"(?=[\s,;\])}]|$)|[^\s,;]+/y;
const ZERO = 48;
/** Any number of this many digits is exact. */
const SAFE_DIGITS = 15;
/** This many characters of a list stand for the whole. */
const SAMPLE = 400;

export interface Sink {
  add(position: number, block: Block, at: number, gap: number): void;
  /** Without this, a true or false is refused like any other word. */
  answer?(crossable: boolean, block: Block, at: number): void;
}

/** Gives each number between two offsets to the sink, and refuses anything else. */
export function readCells(block: Block, from: number, to: number, sink: Sink): void {
  const { code } = block;
  let gap = 0;
  for (let at = from; at < to; ) {
    const part = GAPS[code.charCodeAt(at)];
    if (part) {
      gap |= gap & part & ~(GAP.space | GAP.lineEnd) ? GAP.emptyCell : part;
      at++;
      continue;
    }
    const start = at;
    let position = 0;
    for (; at < to; at++) {
      const digit = code.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      position = 10 * position + digit;
    }
    if (at === start || at - start > SAFE_DIGITS || (at < to && !GAPS[code.charCodeAt(at)])) {
      CELL.lastIndex = start;
      at = Math.min(CELL.test(code) ? CELL.lastIndex : start + 1, to);
      const cell = unquoted(code.slice(start, at));
      if (cell === "") continue;
      if (sink.answer && /^(?:true|false)$/i.test(cell)) {
        sink.answer(/^t/i.test(cell), block, start);
        continue;
      }
      position = toPosition(cell, () => block.placeOf(start));
    }
    sink.add(position, block, start, gap);
    gap = 0;
  }
}

/** The first cells of a text, and how many of them are numbers. */
export function sampleOf(text: string): { cells: string[]; numbers: number } {
  const cells =
    text
      .trimStart()
      .slice(0, SAMPLE)
      .match(/"[^"]*"|[^\s,;]+/g)
      ?.filter((cell) => cell !== '""') ?? [];
  return { cells, numbers: cells.filter(isNumber).length };
}
