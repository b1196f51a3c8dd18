import type { Place } from "./error.js";

/** Whole lines of a text. No list of numbers is cut by a block's end. */
export class Block {
  readonly text: string;
  /** Once the block is cleaned, the text with blanks in place of its comments. An offset means the same in both. */
  readonly code: string;
  readonly firstLine: number;
  /** The line that was last asked for, and where it starts and ends. */
  private line = 0;
  private start = Infinity;
  private end = 0;

  constructor(text: string, firstLine: number, code = text) {
    this.text = text;
    this.firstLine = firstLine;
    this.code = code;
  }

  /** Asking in ascending order takes linear time in all. */
  placeOf(offset: number): Place {
    if (offset < this.start) {
      this.line = this.firstLine - 1;
      this.end = -1;
    }
    while (offset > this.end && this.end < this.text.length) {
      this.line++;
      this.start = this.end + 1;
      this.end = this.endOfLine(this.start);
    }
    return { line: this.line, column: offset - this.start + 1 };
  }

  /** The comment after the code between two offsets, without its mark. */
  remarkOn(from: number, to: number): string {
    const codeEnd = from + this.code.slice(from, to).trimEnd().length;
    return this.text
      .slice(codeEnd, to)
      .replace(/^\s*(?:#+|\/[/*]+)|\*\/\s*$/g, "")
      .trim();
  }

  endOfLine(offset: number): number {
    const end = this.text.indexOf("\n", offset);
    return end < 0 ? this.text.length : end;
  }
}

/** How many line ends a text holds. */
export function breaksIn(text: string): number {
  return text.includes("\n") ? text.split("\n").length - 1 : 0;
}

/** What the file says that the answer is, and where. */
export interface Stated {
  readonly crossable: boolean;
  readonly line: number;
}

/** A river as a text gives it. */
export interface Listing {
  readonly stones: number[];
  readonly line: number;
  readonly stated?: Stated;
}

/** A format's parser. Each method yields the rivers that are now complete, and throws `ReadError`. */
export interface Format {
  read(block: Block): Iterable<Listing>;
  end(): Iterable<Listing>;
}
