// Turns text into stones, a piece at a time, so that an oversized input is refused part-way.
import { type Place, quote, ReadError } from "./error.js";
import { Layout, tableOf } from "./layout.js";
import { toPosition } from "./number.js";
import { findPreamble, type Preamble } from "./preamble.js";
import { Row } from "./row.js";
import { LONGEST_TOKEN, Scanner } from "./scanner.js";

export interface Reading {
  readonly stones: number[];
  /** What the reader assumed. Show these to the user. */
  readonly notes: string[];
}

/** Headings, and the start of the stones, must come within this many characters. */
export const HEAD = 65_536;

/** The rest of a line, if it could be one number with a decimal comma or groups of three digits. */
const ONE_NUMBER =
  /[+\-−]?(?:[\d.]{1,24},[\d.]{1,24}|\d{1,3}(?:[, \u00a0\u2009\u202f]\d{3}){1,6}(?:[.,]\d{1,9})?)(?=[ \t;]{0,99}(?:[\r\n#]|$))/y;
const OPENERS = "[{(";
const CLOSERS = "]})";

export class Parser {
  private readonly scanner = new Scanner();
  private readonly layout = new Layout();
  private readonly headings: boolean;
  private head = "";
  private preamble: Preamble | undefined;
  private row: Row | undefined;
  private list: { readonly closer: string; readonly place: Place; closed: boolean } | undefined;

  /** Without `headings`, words before the stones are an error like any other. */
  constructor(headings: boolean) {
    this.headings = headings;
  }

  push(piece: string): void {
    this.scanner.push(piece);
    if (!this.preamble) this.head += piece;
    if (this.head.length >= HEAD) this.parse(false);
  }

  end(): Reading {
    const { skipped, columns } = this.parse(true);
    this.endRow();
    const { layout, list } = this;
    const { stones } = layout;
    const headings = skipped.slice(0, 3).join(", ") + (skipped.length > 3 ? " and more" : "");

    if (list && !list.closed) {
      throw new ReadError(`this list has no closing ${list.closer}: is it cut short?`, list.place);
    }
    if (stones.length === 0) {
      throw new ReadError(
        `there are no stones: ${headings ? `found only ${headings}` : "it is empty"}.`,
      );
    }
    if (!list) layout.checkShape(columns);
    layout.checkOrder();

    const notes = headings ? [`skipped as a heading: ${headings}.`] : [];
    if (!list && layout.startsWithCount() && stones[1]! - stones[0]! > 1) {
      notes.push(`read the first number, ${stones[0]}, as a stone: if it is a count, remove it.`);
    }
    return { stones, notes };
  }

  private parse(last: boolean): Preamble {
    const { scanner } = this;
    if (!this.preamble) {
      this.preamble = findPreamble(this.head.slice(0, HEAD), this.head.length < HEAD);
      if (this.headings || this.preamble.skipped.length === 0) scanner.skip(this.preamble.end);
    }
    for (let kind = scanner.next(last); kind; kind = scanner.next(last)) {
      if (kind === "newline") this.endRow();
      else if (kind === "space" || kind === "separator")
        this.row?.addGap(scanner.token, kind === "separator");
      else if (this.list?.closed) this.afterList(scanner.token);
      else if (kind === "bracket") this.bracket(scanner.token);
      else this.cell(scanner.token);
    }
    return this.preamble;
  }

  private cell(token: string): void {
    const { place } = this.scanner;
    const quoted = token.length > 1 && "\"'".includes(token[0]!) && token.endsWith(token[0]!);
    const cell = quoted ? token.slice(1, -1).trim() : token;
    if (cell === "") return;
    const position = token.length < LONGEST_TOKEN ? toPosition(cell, place) : undefined;
    if (position === undefined) throw new ReadError(this.whyNotANumber(cell), place);
    if (this.row) this.row.addNumber(place);
    else this.row = new Row(place, this.scanner.peek(ONE_NUMBER));
    this.layout.add(position, place);
  }

  private whyNotANumber(cell: string): string {
    const { columns } = this.preamble!;
    const subject = `${quote(cell)} is not a number`;
    if (/^[+\-−]?\d+(?:[,.'’\s]\d+)+$/.test(cell)) {
      return `${subject}: use no thousands separator or decimal comma, and no quotes around a list.`;
    }
    if (this.headings && columns > 1 && this.row) return `${subject}, and ${tableOf(columns)}`;
    return `${subject}: correct it or, if it is a heading or a remark, put # in front.`;
  }

  private bracket(char: string): void {
    const { place } = this.scanner;
    if (char === this.list?.closer) {
      this.list.closed = true;
    } else if (!this.list && OPENERS.includes(char) && this.layout.stones.length === 0) {
      this.list = { closer: CLOSERS[OPENERS.indexOf(char)]!, place, closed: false };
    } else {
      throw new ReadError(`unexpected ${quote(char)}: the stones are one flat list.`, place);
    }
  }

  /** The code around a list may close, and a JSON object may have other members. */
  private afterList(token: string): void {
    if (this.preamble!.inObject ? token !== '"stones"' : CLOSERS.includes(token)) return;
    const cause = `${quote(token)} comes after the end of the list: keep one river per input.`;
    throw new ReadError(cause, this.scanner.place);
  }

  private endRow(): void {
    if (!this.row) return;
    this.row.end();
    this.layout.addRow(this.row);
    this.row = undefined;
  }
}
