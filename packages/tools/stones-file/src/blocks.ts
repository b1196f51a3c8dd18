// Cuts the pieces of a text, as they come, into clean blocks.
import { MAX_STONES } from "@frog-jump/core-types";
import { Block } from "./block.js";
import { Comments } from "./comments.js";
import { ReadError, TooLargeError, tooMany } from "./error.js";

/** The first block has at least this many characters, since the format is settled from it. */
const FIRST = 2 ** 14;
/** Just under the longest string that there can be. */
const LONGEST = 500 * 2 ** 20;
const STARTS_LIST = /^[\s"'“]*(?:$|[-+−‐-―]?[\d０-９]|[#/])/;

const UNUSUAL = /[^\t\n -~]/;
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: they are what is looked for
const BINARY = /[\0-\x08\x0e-\x19\x1c-\x1f]/;
/** A terminal's colours, Ctrl-Z, marks such as left-to-right, and the character that stands for a river. */
const INVISIBLE = /\x1b\[[\d;]*[mK]|[\x1a\ue000]|(?![\u200b\u2060])\p{Cf}/gu;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

export class Blocks {
  private readonly comments = new Comments();
  private held = "";
  private line = 1;
  private isInList = false;
  /** The cells that have been held since the last bracket. */
  private cells = 0;

  /** The block that this piece completes, if any. */
  add(piece: string): Block | undefined {
    if (this.held.length + piece.length > LONGEST)
      throw new TooLargeError(
        `a line or a list is over ${LONGEST} characters, which is the limit.`,
      );
    // A carriage return at the very end may be half of a line end.
    const cut = Math.max(piece.lastIndexOf("\n"), piece.slice(0, -1).lastIndexOf("\r")) + 1;
    const [lines, rest] = [piece.slice(0, cut), piece.slice(cut)];
    this.follow(lines);
    const isReady = cut > 0 && !this.isInList && (this.line > 1 || this.held.length + cut >= FIRST);
    this.held += lines;
    const block = isReady ? this.take() : undefined;
    this.follow(rest);
    this.held += rest;
    return block;
  }

  /** The last block. */
  end(): Block {
    const block = this.take();
    this.comments.end();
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
      if (this.cells > 1.01 * MAX_STONES) throw tooMany({ line: this.line, column: 1 });
    }
  }

  private take(): Block {
    const text = UNUSUAL.test(this.held) ? cleaned(this.held) : this.held;
    const block = new Block(this.comments.blank(text, this.line), text, this.line);
    this.line = block.placeOf(text.length).line;
    [this.held, this.cells] = ["", 0];
    return block;
  }
}

/** The text with one kind of line end, space and minus, and without the wide forms of Chinese and Japanese. */
export function cleaned(text: string): string {
  if (BINARY.test(text))
    throw new ReadError(
      "it is binary, or UTF-16 with no mark: save the stones as CSV or plain text, in UTF-8.",
    );
  return text
    .replaceAll("\r\n", "\n")
    .replace(/[\r\f\v\u2028\u2029]/g, "\n")
    .replace(INVISIBLE, "")
    .replace(/(?! )[\p{Zs}\u200b\u2060]/gu, " ")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−‐-―]/g, "-")
    .replace(/[“”]/g, '"')
    .replaceAll("、", ",");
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
