// The lines of a text, with the rivers taken out of them. A list that is wrapped counts as on one line.
import type { Block } from "../block.js";
import { sampleOf } from "../cells.js";
import { MOST_NESTED, quote, ReadError, tooDeep } from "../error.js";
import { type Line, RIVER } from "./answers.js";
import { type Found, readList, refused, sizeOfList } from "./found.js";
import { CLOSERS, isRiver, Setting } from "./river.js";

const MARK = /[[\]{}(\n]/g;
const BRACKET = /[[\]{}()]/g;
/** How much of the text on either side of a list is looked at. */
const NEAR = 80;
const KEY = /(\w+)["']?\s*[:=]\s*(?:\[\]\w+|new \w+\[\])?\s*$/;
/** Stones that go on after a list, or lead up to it. One number before it is only its name. */
const NUMBERS_BESIDE = new RegExp(
  `^(?:(?:[\\s,;]*${RIVER})+[\\s,;]*-?\\d[\\d\\s,;-]*[\\]})]?|\\s*-?\\d+[\\s,;]+-?\\d[\\d\\s,;-]*${RIVER})\\s*$`,
);

export interface TextLine extends Line {
  /** Its offset in its block. */
  readonly at: number;
  readonly rivers: Found[];
}

/** A list of numbers in brackets: the offsets of its opener and its end, and its place in its line's text. */
interface Span {
  readonly from: number;
  readonly to: number;
  readonly size: number;
  readonly index: number;
  readonly isNested: boolean;
}

/** A line that is numbers, or nearly all numbers, with no brackets. */
export function isRowOfNumbers(text: string): boolean {
  if (!/^[\s,;"]*(?:[-*+•] +)?[-+]?\d/.test(text) || text.includes(RIVER)) return false;
  const { cells, numbers } = sampleOf(text.replace(/^\s*[-*+•] /, ""));
  return 4 * numbers >= 3 * cells.length && !/^\s*\d+\.\s*$/.test(text);
}

export class Lines {
  /** The [ and { that are open. */
  depth = 0;

  /** Blank lines are left out. */
  *of(block: Block, from = 0): Generator<TextLine> {
    const { code } = block;
    for (let at = from; at < code.length; ) {
      const { text, spans, end } = this.scan(block, at);
      const { line } = block.placeOf(at);
      if (this.depth > MOST_NESTED)
        return yield {
          at,
          line,
          text: RIVER,
          remark: "",
          rivers: [refused(tooDeep(block.placeOf(end - 1)))],
        };
      const remark = block.remarkOn(at, end);
      if (text.trim() || remark) {
        const found = riversOf(block, text, spans);
        yield { at, line, remark, text: found.text, rivers: found.rivers };
      }
      at = end + 1;
    }
  }

  private scan(block: Block, start: number) {
    const { code } = block;
    const spans: Span[] = [];
    let text = "";
    let done = start;
    for (let from = next(MARK, code, start); ; from = next(MARK, code, Math.max(from + 1, done))) {
      const mark = code[from] ?? "\n";
      if (mark === "\n" || this.depth > MOST_NESTED)
        return { text: text + code.slice(done, from), spans, end: from };
      const to = mark in CLOSERS ? next(BRACKET, code, from + 1) : from;
      const isClosed = code[to] === CLOSERS[mark];
      const size = to > from ? sizeOfList(code.slice(from + 1, to)) : 0;
      if (size > (isClosed ? 0 : 1)) {
        text += code.slice(done, from);
        spans.push({ from, to, size, index: text.length, isNested: this.depth > 0 });
        text += RIVER;
        done = isClosed ? to + 1 : to;
      } else if (mark !== "(") {
        this.depth = Math.max(this.depth + (mark in CLOSERS ? 1 : -1), 0);
      }
    }
  }
}

function next(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

/** The rivers among a line's lists, and its text with `()` in place of the others. */
function riversOf(block: Block, text: string, spans: Span[]): { text: string; rivers: Found[] } {
  const line = new Setting(text);
  const rivers: Found[] = [];
  let [kept, done] = ["", 0];
  for (const span of spans) {
    const river = riverAt(block, text, span, line);
    if (river) rivers.push(river);
    kept += text.slice(done, span.index) + (river ? RIVER : "()");
    done = span.index + 1;
  }
  kept += text.slice(done);
  const [first] = spans;
  if (first && !first.isNested && kept.length < 2 ** 16 && NUMBERS_BESIDE.test(kept)) {
    const why =
      "a number on this line is outside the list: put it in the brackets, or take it out.";
    return { text: kept, rivers: [refused(new ReadError(why, block.placeOf(first.from)))] };
  }
  return { text: kept, rivers };
}

function riverAt(block: Block, text: string, span: Span, line: Setting): Found | undefined {
  const { from, to, size, index, isNested } = span;
  const opener = block.code[from]!;
  const inside = block.code.slice(from + 1, to);
  const before = text.slice(Math.max(index - NEAR, 0), index);
  const after = text.slice(index + 1, index + NEAR);
  const place = () => block.placeOf(from);
  try {
    if (!isRiver({ opener, inside, size, before, after, line }, place)) return undefined;
  } catch (error) {
    return refused(error as ReadError);
  }
  const read = () => {
    if (block.code[to] === CLOSERS[opener]) return readList(block, from + 1, to);
    const instead = to < block.code.length ? `, before ${quote(block.code[to]!)}` : "";
    throw new ReadError(`this list has no closing ${CLOSERS[opener]}${instead}.`, place());
  };
  const mayBeRow = size === 1 && (isNested || opener === "(");
  return { line: place().line, size, read, mayBeRow, key: KEY.exec(before)?.[1]?.toLowerCase() };
}
