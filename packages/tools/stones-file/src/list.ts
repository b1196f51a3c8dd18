// The stones of one river, in brackets or not, and the rules for what stands between them.
import { MAX_STONES } from "@frog-jump/core-types";
import { type Place, ReadError, TooLargeError } from "./error.js";
import { checkComment, notANumber, toPosition } from "./number.js";
import { restOf, type Token } from "./token.js";
import type { Tokens } from "./tokens.js";

export interface Listing {
  readonly stones: number[];
  /** The line on which it starts. */
  readonly line: number;
  /** The answer that the file gives for it. */
  readonly stated?: { readonly crossable: boolean; readonly line: number };
}

/** `3,5` as a cell of a row such as `0;1;3,5`. */
const DECIMAL_COMMA = /^[;\t] *-?\d+,\d+ *(?:[;\t\]]|$)|^-?\d+,\d+ *[;\t] *-?\d/;

export class List {
  readonly stones: number[] = [];
  /** The first stone that is not above the one before. */
  disorder: { readonly stone: number; readonly place: Place } | undefined;
  /** The numbers on this line, and the lines that have had any. */
  width = 0;
  rows = 0;
  /** All the text since the last number. */
  gap = "";
  private readonly gaps = { inline: "", wrap: "" };
  private warned = false;
  readonly note: (text: string) => void;

  constructor(note: (text: string) => void) {
    this.note = note;
  }

  /** Takes any token of the list, and throws for one that cannot be there. */
  add(token: Token): void {
    const { kind, text } = token;
    if (this.gap.length < 80)
      this.gap += kind === "number" ? token.gap : token.gap + text.slice(0, 2);
    if (kind === "number") this.number(token);
    else if (kind === "newline") this.width = 0;
    else if (kind === "comment")
      checkComment(token, true, this.width === 0 || /[,;\t]..?$/.test(this.gap));
    else if (kind === "open") throw notANumber(token, "is the list before it closed?");
    else if (kind !== "separator" && text !== "") throw notANumber(token);
  }

  /** After a number, takes all that are set out like the last. A row may have to be `seen` whole. */
  takeRun(tokens: Tokens, seen = false): void {
    if (this.stones.length < 16) return;
    const inline = seen && this.width === 1 ? "" : this.gaps.inline;
    const wrap = seen && this.width > 1 ? "" : this.gaps.wrap;
    const gaps = { inline, wrap, ascends: !this.disorder };
    const { lines = 0, width = 0 } = tokens.run(this.stones, gaps) ?? {};
    this.rows += lines;
    this.width = lines > 0 ? width : this.width + width;
  }

  /** Throws for a fault in the stones' order, with this advice or the usual. */
  checkOrder(advice?: string): void {
    if (!this.disorder) return;
    const { stone, place } = this.disorder;
    throw disorderError(this.stones[stone - 1]!, this.stones[stone]!, place, advice);
  }

  private number(token: Token): void {
    const { stones, gap } = this;
    const position = toPosition(token);
    if (this.width === 0) this.rows++;
    else if (/[,;]\s*[,;]/.test(gap))
      throw new ReadError("there is an empty cell before this: fill it or remove it.", token);
    else if (gap.includes("\t\t") && !this.warned) {
      this.note(`line ${token.line}: read two tabs as one gap: if that is an empty cell, fill it.`);
      this.warned = true;
    }
    const before = this.width === 0 ? "" : gap.match(/[;\t]/)?.[0];
    if (before !== undefined && DECIMAL_COMMA.test(before + restOf(token))) {
      const cause = "this could be a decimal comma or a thousands separator: use whole numbers.";
      throw new ReadError(cause, { ...token, column: token.column + token.text.length });
    }
    if (/^[,; \t]*(\r\n?|\n)?[ \t]*$/.test(gap) && gap.length < 40)
      this.gaps[this.width > 0 ? "inline" : "wrap"] = gap;
    if (stones.length === MAX_STONES) throw tooMany(token);
    if (position <= stones.at(-1)!) this.disorder ??= { stone: stones.length, place: token };
    stones.push(position);
    this.width++;
    this.gap = "";
  }
}

export function disorderError(before: number, position: number, place: Place, advice?: string) {
  const fault = position === before ? "is repeated" : `comes after ${before}`;
  const usual = position === before ? "remove one." : "sort the stones in ascending order.";
  return new ReadError(`${position} ${fault}: ${advice ?? usual}`, place);
}

export function tooMany(place: Place): TooLargeError {
  return new TooLargeError(`there are more than ${MAX_STONES} stones, which is the limit.`, place);
}
