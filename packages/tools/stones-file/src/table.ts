// A table with several columns, of which exactly one is headed `position` or `stone`.
import { pipeline } from "node:stream";
import { MAX_STONES } from "@frog-jump/core-types";
import { type Place, quote, ReadError } from "./error.js";
import { disorderError, type Listing, tooMany } from "./list.js";
import { isNumber, notANumber, toPosition } from "./number.js";
import { restOf, type Token } from "./token.js";

/** A unit may follow: `Position (m)`. */
const HEADING = /^(?:position|stone)s?(?:\s*[([].*[)\]])?$/i;
const DELIMITERS = ["\t", ";", "|", ","];
/** The line under the header of a Markdown table, an empty row, a remark or a fence. */
const NO_ROW = /^[\s|:,;-]*$|^(?:#|\/\/)\s|^```/;
const SUMMARY = /^\s*(?:grand |sub)?(?:total|sum|mean|average)\W*$/i;
/** The header and the first row lie within this many characters. */
const HEAD = 1200;

export interface Table {
  /** The header's first token. */
  readonly header: Token;
  readonly delimiter: string;
  readonly cells: string[];
  readonly column: number;
}

function options(delimiter: string) {
  const record_delimiter = ["\r\n", "\n", "\r"];
  return {
    delimiter,
    record_delimiter,
    relax_quotes: true,
    relax_column_count: true,
    ltrim: delimiter !== "\t",
  };
}

/** The table whose header begins with this token, if its first row has a number in that column. */
export async function tableAt(header: Token): Promise<Table | undefined> {
  if (header.kind === "comment") return undefined;
  const line = restOf(header);
  const delimiter = DELIMITERS.find((one) => line.includes(one));
  const isHeading = (cell: string) => HEADING.test(cell.replaceAll('"', "").trim());
  if (!delimiter || !line.split(delimiter).some(isHeading)) return undefined;
  const { parse } = await import("csv-parse/sync");
  const text = header.gap.replace(/[^\t]/g, "") + header.piece.slice(header.at, header.at + HEAD);
  const rows: string[][] = parse(text, {
    ...options(delimiter),
    skip_records_with_error: true,
    to: 6,
  });
  const [cells = [], first = []] = rows.filter(isRow).map((row) => row.map((cell) => cell.trim()));
  const [column, another] = cells.flatMap((cell, at) => (HEADING.test(cell) ? [at] : []));
  const isHeader = cells.filter(Boolean).length > 1 && !cells.some(isNumber);
  if (!isHeader || column === undefined || another !== undefined) return undefined;
  const fits = first.length === cells.length && isNumber(first[column]!);
  return fits ? { header, delimiter, cells, column } : undefined;
}

/** `text` is the table, from its header on. */
export async function readTable(
  text: AsyncIterable<string>,
  { header, delimiter, cells, column }: Table,
  note: (text: string) => void,
): Promise<Listing> {
  const { parse, CsvError } = await import("csv-parse");
  const parser = parse({ ...options(delimiter), info: true, from: 2, max_record_size: 2 ** 20 });
  const stones: number[] = [];
  let line = 0;
  try {
    for await (const { record, info } of pipeline(text, parser, () => {})) {
      if (!isRow(record)) continue;
      const place: Place = { line: header.line + info.lines - 1, column: column + 1 };
      const cell = { ...place, text: record[column]?.trim() ?? "" };
      if (record.slice(cells.length).some(Boolean))
        throw new ReadError(
          "this row has more cells than the header: put its text in quotes.",
          place,
        );
      if (record.some((text: string) => SUMMARY.test(text)))
        throw new ReadError("this row is a total, and no stone: remove it.", place);
      if (cell.text === "")
        throw new ReadError("this row has no stone: fill it or remove it.", place);
      if (!isNumber(cell.text)) throw notANumber(cell, "correct it, or remove its row.");
      const position = toPosition(cell);
      if (position <= stones.at(-1)!) throw disorderError(stones.at(-1)!, position, place);
      if (stones.push(position) > MAX_STONES) throw tooMany(place);
      line ||= place.line;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new ReadError(
      `the table on line ${header.line} has a quote that is not closed, or a row that is too long.`,
    );
  }
  note(`read the column ${quote(cells[column]!)} of the table on line ${header.line}.`);
  return { stones, line };
}

function isRow(cells: string[]): boolean {
  return !NO_ROW.test(cells.join(","));
}
