// A table has a header, and one of its columns holds either a stone in each row, or a river in each row.
import { CsvError, parse } from "csv-parse/sync";
import { Block, breaksIn, type Format, type Listing } from "../block.js";
import { type Place, quote, ReadError } from "../error.js";
import { List } from "../list.js";
import { toPosition } from "../number.js";
import { answerAmong, RANK } from "../text/answers.js";
import { ERROR_VALUE } from "../text/comments.js";
import { type Column, CSV, type Header, insideOf, RULE, tidy } from "./header.js";

const TOTAL = /^(?:grand |sub)?(?:total|sum):?$/i;
const COMMENT = /^\s*(?:#|\/[/*]|```|~~~)/;
/** What psql and MySQL print under a table. */
const FOOTER = /^(?:\(\d+ rows?\)|\d+ rows? in set\b.*)$/;
/** Text that could be a river, or a part of one. */
const NUMBERS = /[[{(]\s*-?\d|\d[\s,;]+-?\d|^-?\d+$/;

export class Table implements Format {
  private readonly header: Header;
  private readonly column: Column;
  /** The one river, if the column holds stones. */
  private readonly list = new List();
  private firstLine = 0;
  /** The text that is not yet read, and its first line. */
  private held = "";
  private line = 0;
  /** If that ends inside a quoted cell, it is not tried again until it is this long. */
  private retryAt = 0;

  constructor(header: Header, column: Column) {
    this.header = header;
    this.column = column;
  }

  *read(block: Block): Iterable<Listing> {
    const from = this.line ? 0 : block.endOfLine(this.header.at) + 1;
    if (!this.held) this.line = block.placeOf(from).line;
    this.held += block.text.slice(from);
    if (this.held.length >= this.retryAt) yield* this.readRows();
  }

  *end(): Iterable<Listing> {
    yield* this.readRows();
    if (this.held) {
      const line = this.line + breaksIn(this.held.slice(0, this.held.lastIndexOf('"')));
      throw new ReadError("the table has a quote that is not closed.", { line });
    }
    const { stones } = this.list;
    if (stones.length > 0) yield { stones, line: this.firstLine };
  }

  private *readRows(): Iterable<Listing> {
    const { index, holds } = this.column;
    let rows: string[][];
    try {
      rows = parse(this.held, { ...CSV, delimiter: this.header.delimiter });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      this.retryAt = 2 * this.held.length;
      return;
    }
    for (const saved of rows) {
      const place = { line: this.line + breaksIn(saved.slice(0, index).join()), column: index + 1 };
      this.line += 1 + breaksIn(saved.join());
      const row = saved.map(tidy);
      if (this.isNoRow(row)) continue;
      const cell = this.cellIn(row, place);
      if (holds === "rivers") yield this.riverIn(cell, row, place);
      else this.addStone(cell, place);
    }
    this.held = "";
    this.retryAt = 0;
  }

  private isNoRow(row: string[]): boolean {
    const { index, holds } = this.column;
    const [first = ""] = row;
    if (row.every((cell) => cell === "" || RULE.test(cell))) return true;
    if (row.length === 1 && FOOTER.test(first)) return true;
    // A table of rivers may stand in a document, with prose after it.
    const isProse = row.length === 1 && this.header.names.length > 1 && !NUMBERS.test(first);
    if (holds === "rivers" && isProse && !ERROR_VALUE.test(first)) return true;
    // A row may well start with #, as a colour does. A comment has nothing under the column.
    const hasCell = index > 0 ? row.length > index : row.length > 1 || ERROR_VALUE.test(first);
    return COMMENT.test(first) && !hasCell;
  }

  private cellIn(row: string[], place: Place): string {
    const { names } = this.header;
    const { index } = this.column;
    if (row.slice(names.length).some(Boolean))
      throw new ReadError(
        "this row has more cells than the header: put a river in quotes, and use no thousands separator or decimal comma.",
        place,
      );
    if (row.some((cell) => TOTAL.test(cell)))
      throw new ReadError("this row is a total: take it out.", place);
    if (row[index]) return row[index];
    throw new ReadError(`this row has no stone under ${quote(names[index]!)}.`, place);
  }

  private addStone(cell: string, place: Place): void {
    const fault = this.list.push(toPosition(cell, () => place));
    if (fault) throw fault(place);
    this.firstLine ||= place.line;
  }

  private riverIn(cell: string, row: string[], place: Place): Listing {
    const { line } = place;
    const text = insideOf(cell);
    try {
      const { stones } = new List().read(new Block(text, line), 0, text.length);
      if (stones.length === 0) throw new ReadError("there are no stones in this list.");
      const named = row.map((value, at) => [this.header.names[at] ?? "", value] as const);
      return { stones, line, stated: answerAmong(named, line, RANK.beside) };
    } catch (error) {
      throw error instanceof ReadError ? error.at(place) : error;
    }
  }
}
