// Finds the lists of numbers in each line of a text. A list that is wrapped counts as on one line.
import type { Block } from "../block.js";
import { sampleOf } from "../cells.js";
import { MOST_NESTED, tooDeep } from "../error.js";

/** Stands for a list in a line's text. */
export const LIST = "\ue000";
export const CLOSERS: Record<string, string> = { "[": "]", "{": "}", "(": ")" };

const MARK = /[[\]{}(\n]/g;
const BRACKET = /[[\]{}()]/g;
const THREE_NUMBERS = /^\s*-?\d+, ?-?\d+, ?-?\d+,/;
/** The usual line, which needs no closer look. */
const ONLY_LIST = /\[\d+,[\d, ]{0,9999}\](?=\n)/y;

export interface Span {
  /** The offsets in the block of its opener, and of the bracket that ends it. */
  readonly from: number;
  readonly to: number;
  readonly isSingle: boolean;
  /** True inside another bracket. */
  readonly isNested: boolean;
}

export interface Line {
  readonly line: number;
  /** Its code, with `LIST` in place of each list. */
  readonly text: string;
  /** Its comment, without the mark. */
  readonly remark: string;
  readonly lists: Span[];
}

/** A line that is numbers, or nearly all numbers, with no brackets. */
export function isRowOfNumbers(text: string): boolean {
  if (!/^[\s,;"]*(?:[-*+•] +)?[-+]?\d/.test(text) || text.includes(LIST)) return false;
  const { cells, numbers } = sampleOf(text.replace(/^\s*[-*+•] /, ""));
  return 4 * numbers >= 3 * cells.length && !/^\s*\d+\.\s*$/.test(text);
}

export class LineScanner {
  /** The [ and { that are open. */
  depth = 0;

  /** Blank lines are left out. */
  *scan(block: Block): Generator<Line> {
    for (let start = 0; start < block.code.length; ) {
      const { line } = block.placeOf(start);
      const { text, lists, end } = this.lineAt(block, start);
      const remark = block.code === block.text ? "" : block.remarkOn(start, end);
      if (text.trim() || remark) yield { line, text, remark, lists };
      start = end + 1;
    }
  }

  private lineAt(block: Block, start: number): { text: string; lists: Span[]; end: number } {
    const { code } = block;
    ONLY_LIST.lastIndex = start;
    if (ONLY_LIST.test(code)) {
      const end = ONLY_LIST.lastIndex;
      const list = { from: start, to: end - 1, isSingle: false, isNested: this.depth > 0 };
      return { text: LIST, lists: [list], end };
    }

    const lists: Span[] = [];
    let text = "";
    let done = start;
    for (let from = next(MARK, code, start); ; from = next(MARK, code, Math.max(from + 1, done))) {
      const mark = code[from] ?? "\n";
      if (mark === "\n") return { text: text + code.slice(done, from), lists, end: from };
      const to = mark in CLOSERS ? next(BRACKET, code, from + 1) : from;
      const isClosed = code[to] === CLOSERS[mark];
      const size = to > from ? sizeOfList(code.slice(from + 1, to)) : 0;
      if (size > 1 || (size === 1 && isClosed && !isAside(code, from, to))) {
        lists.push({ from, to, isSingle: size === 1, isNested: this.depth > 0 });
        text += code.slice(done, from) + LIST;
        done = isClosed ? to + 1 : to;
      } else if (mark !== "(") {
        this.depth = Math.max(this.depth + (mark in CLOSERS ? 1 : -1), 0);
        if (this.depth > MOST_NESTED) throw tooDeep(block.placeOf(from));
      }
    }
  }
}

/**
 * How many cells brackets hold, if they hold a list of numbers, and otherwise 0. So that a typo is
 * refused and not passed over, it is enough that most cells are numbers, or that the first is one and
 * a comma follows. A colon marks a time or a map.
 */
function sizeOfList(inside: string): number {
  if (THREE_NUMBERS.test(inside)) return 4;
  if (!/\d/.test(inside)) return 0;
  const { cells, numbers } = sampleOf(inside);
  const startsSo =
    cells.length > 1 && /^\s*(?:[-+]?\d[^\s,;]*|[Ol]) *[,;]/.test(inside) && !inside.includes(":");
  return startsSo || 2 * numbers > cells.length ? cells.length : 0;
}

/** One number in brackets is no list in `stones[0]`, `Exercise (2025)`, `INFO [42] ready` or `[12.345]`. */
function isAside(code: string, from: number, to: number): boolean {
  const before = code.slice(Math.max(from - 2, 0), from);
  if (code[from] === "(") return /[^\s([,] ?$/.test(before);
  if (code[from] === "[" && /[\w\])]$/.test(before)) return true;
  const isAmongWords =
    /\w $/.test(before) && /^:? (?!true|false)[a-z[(]/i.test(code.slice(to + 1, to + 8));
  return isAmongWords || /\.\d*[1-9]/.test(code.slice(from, to));
}

function next(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}
