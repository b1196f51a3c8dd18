// A table has a header with a column `position` or `stone`, and that column is the river.
import { CsvError, type Options, parse } from "csv-parse/sync";
import { type Block, breaksIn, type Format, type Listing } from "../block.js";
import { ambiguous, type Place, quote, ReadError } from "../error.js";
import { List } from "../list.js";
import { isNumber, toPosition } from "../number.js";
import { folded } from "../text/clean.js";
import { ERROR_VALUE } from "../text/comments.js";

const DELIMITERS = [",", ";", "\t", "|"];
/** The better first. A unit may follow. */
const NAMES = [/^\**positions?\**(?: *[([].*[)\]])?$/i, /^\**stones?\**(?: *[([].*[)\]])?$/i];
const CSV: Options = { relax_column_count: true, relax_quotes: true, record_delimiter: "\n" };
/** The header is within this many lines, and a number stands under it within so many rows. */
const WITHIN = { lines: 100, rows: 5 };
const RULE = /^:?-+:?$/;
const TOTAL = /^(?:grand |sub)?(?:total|sum):?$/i;
const COMMENT = /^\s*(?:#|\/[/*]|```|~~~)/;

export interface Header {
  /** Its offset in its block. */
  readonly at: number;
  readonly delimiter: string;
  readonly names: string[];
  readonly column: number;
}

export function headerIn({ text }: Block): Header | undefined {
  let at = 0;
  const lines = text.split("\n", WITHIN.lines + 20 * WITHIN.rows);
  for (const [index, line] of lines.slice(0, WITHIN.lines).entries()) {
    const mayBe = line.length < 2 ** 14 && /position|stone/i.test(line);
    for (const delimiter of mayBe ? DELIMITERS : []) {
      const [names = []] = firstRows(line, delimiter);
      const column = NAMES.map((name) => names.findIndex((cell) => name.test(cell))).find(
        (at) => at >= 0,
      );
      // In `position,0,1,3` it is the label of a row.
      const numbers = names.filter(isNumber).length;
      const isRow = numbers > 0 && numbers === names.filter(Boolean).length - 1;
      if (column === undefined || names.length < 2 || isRow) continue;
      const rows = firstRows(
        lines
          .slice(index + 1)
          .join("\n")
          .slice(0, 2 ** 16),
        delimiter,
      );
      if (rows.some((row) => isNumber(row[column] ?? ""))) return { at, delimiter, names, column };
    }
    at += line.length + 1;
  }
  return undefined;
}

function firstRows(text: string, delimiter: string): string[][] {
  const options = {
    delimiter,
    to: WITHIN.rows,
    skip_records_with_error: true,
    skip_records_with_empty_values: true,
  };
  return parse(text, { ...CSV, ...options }).map((row: string[]) => row.map(tidy));
}

/** A cell as people mean it: folded, and without blanks, quotes after blanks, or a comment. */
function tidy(cell: string): string {
  if (/^\d*$/.test(cell)) return cell;
  return folded(cell)
    .replace(/ (?:# |\/\/).*/s, "")
    .trim()
    .replace(/^"(.*)"$/, "$1");
}

export class Table implements Format {
  private readonly header: Header;
  private readonly list = new List();
  /** The text that is not yet read, and its first line. */
  private held = "";
  private line = 0;
  /** If that ends inside a quoted cell, it is not tried again until it is this long. */
  private retryAt = 0;
  private firstLine = 0;
  /** The other columns that have held a number, and whether each has counted the rows. */
  private readonly others = new Map<number, { last: number; counts: boolean }>();

  constructor(header: Header) {
    this.header = header;
  }

  read(block: Block): Listing[] {
    const from = this.line ? 0 : block.endOfLine(this.header.at) + 1;
    if (!this.held) this.line = block.placeOf(from).line;
    this.held += block.text.slice(from);
    if (this.held.length >= this.retryAt) this.readRows();
    return [];
  }

  end(): Listing[] {
    this.readRows();
    if (this.held) {
      const line = this.line + breaksIn(this.held.slice(0, this.held.lastIndexOf('"')));
      throw new ReadError("the table has a quote that is not closed.", { line });
    }
    const { stones } = this.list;
    const { names, column } = this.header;
    if (stones.length === 0) throw new ReadError("there are no stones: the table has no rows.");
    const countsRows =
      stones.length > 1 && stones[0]! <= 1 && stones.at(-1)! - stones[0]! === stones.length - 1;
    const [rival] = [...this.others].find(([, { counts }]) => !counts) ?? [];
    if (countsRows && rival !== undefined && !NAMES[0]!.test(names[column]!)) {
      throw ambiguous(
        `the column ${quote(names[column]!)}`,
        ["the positions", `only row numbers, beside the column ${quote(names[rival]!)}`],
        'head the column of positions "position"',
        { line: this.firstLine, column: column + 1 },
      );
    }
    return [{ stones, line: this.firstLine }];
  }

  private readRows(): void {
    const { column, delimiter } = this.header;
    const placeOf = (line: number) => ({ line, column: column + 1 });
    let rows: string[][];
    try {
      rows = parse(this.held, { ...CSV, delimiter });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      this.retryAt = 2 * this.held.length;
      return;
    }
    for (const row of rows) {
      this.readRow(row.map(tidy), placeOf(this.line + breaksIn(row.slice(0, column).join())));
      this.line += 1 + breaksIn(row.join());
    }
    this.held = "";
    this.retryAt = 0;
  }

  private readRow(row: string[], place: Place): void {
    const { names, column } = this.header;
    if (row.every((cell) => cell === "" || RULE.test(cell))) return;
    // A row may well start with #, as a colour does. A comment has nothing under the column.
    const hasCell = column > 0 ? row.length > column : row.length > 1 || ERROR_VALUE.test(row[0]!);
    if (COMMENT.test(row[0]!) && !hasCell) return;
    if (row.slice(names.length).some(Boolean))
      throw new ReadError(
        "this row has more cells than the header: use no thousands separator or decimal comma.",
        place,
      );
    if (row.some((cell) => TOTAL.test(cell)))
      throw new ReadError("this row is a total: take it out.", place);
    if (!row[column])
      throw new ReadError(`this row has no stone under ${quote(names[column]!)}.`, place);
    const fault = this.list.push(toPosition(row[column], () => place));
    if (fault) throw fault(place);
    this.firstLine ||= place.line;
    for (const [other, cell] of row.entries()) {
      if (other === column || !isNumber(cell)) continue;
      const { last = Number(cell) - 1, counts = true } = this.others.get(other) ?? {};
      this.others.set(other, { last: Number(cell), counts: counts && Number(cell) === last + 1 });
    }
  }
}
