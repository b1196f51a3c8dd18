// Finds a table's header, and from its first rows the column that is the river, or holds the rivers.
import { type Options, parse } from "csv-parse/sync";
import type { Block } from "../block.js";
import { sampleOf } from "../cells.js";
import { type Candidate, choose, isPosition, isWanted, whichOf } from "../names.js";
import { isNumber } from "../number.js";
import { folded } from "../text/clean.js";

const DELIMITERS = [",", ";", "\t", "|"];
export const CSV: Options = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: "\n",
};
/** The header is within so many lines, and a number stands under it within so many rows. The column is settled by so many. */
const WITHIN = { lines: 100, rows: 5, sample: 200 };
const LONGEST_HEADER = 2 ** 14;
/** A line that Markdown or a database draws. */
export const RULE = /^[+:]?-[-+:]*$/;
/** A river in brackets, perhaps as `stones = [0, 1]`. */
const BRACKETED = /^(?:\w+ *= *)?(?:\[(.*)\]|\{(.*)\}|\((.*)\))$/s;
/** `1,5` and `1,234,567` could each be one number. */
const MAY_BE_ONE = /^[-+]?\d+(?:,\d+|(?:[,.' ]\d{3})+)$/;

export interface Column extends Candidate {
  readonly index: number;
  readonly holds: "stones" | "rivers";
}

export interface Header {
  /** Its offset in its block. */
  readonly at: number;
  readonly delimiter: string;
  readonly names: string[];
  /** Those with a number, or a list of them, in their first rows. */
  readonly columns: Column[];
}

/** With a `field` that no header has, it is the first line that looks like one, so that its names can be listed. */
export function headerIn(
  { text }: Block,
  field: string | undefined,
  before = Infinity,
): Header | undefined {
  const isNamed = (name: string) => isWanted(name, field);
  const named = firstHeader(text, before, isNamed);
  if (named || field === undefined) return named;
  return firstHeader(text, before, (name) => /^\p{L}[^:=[\]{}]*$/u.test(name));
}

/** Throws unless its names say which column that is. */
export function riverColumn(header: Header, field: string | undefined, line: number): Column {
  const chosen = choose(header.columns, field, "passed over", { line });
  if (chosen.length > 1) throw whichOf(chosen, { line });
  return chosen[0]!;
}

function firstHeader(
  text: string,
  before: number,
  isNamed: (name: string) => boolean,
): Header | undefined {
  let at = 0;
  for (const line of text.split("\n", WITHIN.lines)) {
    if (at >= before) break;
    const end = at + line.length + 1;
    const mayBe = line.length < LONGEST_HEADER && /\p{L}/u.test(line);
    for (const delimiter of mayBe ? DELIMITERS : []) {
      const [names = []] = rowsOf(line, delimiter, 1);
      // In `position,0,1,3` it is the label of a row.
      const numbers = names.filter(isNumber).length;
      const isRow = numbers > 0 && numbers === names.filter(Boolean).length - 1;
      if (isRow || !names.some(isNamed)) continue;
      const below = text.slice(end, Math.max(text.indexOf("\n", end + 2 ** 16), 0) || undefined);
      if (names.length === 1 && !isOneColumn(below, delimiter)) continue;
      const rows = rowsOf(below, delimiter, WITHIN.sample).filter(
        (row) => !row.some((cell) => RULE.test(cell)),
      );
      // In `River 7, north` above a plain list, the commas are a title's.
      if (!rows.slice(0, WITHIN.rows).some((row) => fitsUnder(names, row))) continue;
      const columns = names.flatMap((name, index) => columnOf(name, index, rows) ?? []);
      if (columns.some((column) => column.names.some(isNamed)))
        return { at, delimiter, names, columns };
    }
    at = end;
  }
  return undefined;
}

function fitsUnder(names: string[], row: string[]): boolean {
  return row.length >= Math.min(names.length, 2) && !row.slice(names.length).some(Boolean);
}

/** Under one heading there is usually a plain list. But a database draws a line there, and a spreadsheet quotes a river. */
function isOneColumn(below: string, delimiter: string): boolean {
  return delimiter === "|"
    ? /^-+\n +-?\d+\n/.test(below)
    : /^"-?\d+(?:[,; ]+-?\d+)+"\n/.test(below);
}

function columnOf(name: string, index: number, rows: string[][]): Column | undefined {
  const cells = rows.map((row) => row[index] ?? "");
  const lists = cells.filter(isList);
  const numbers = cells.filter(isNumber);
  const isClear = lists.some((cell) => !MAY_BE_ONE.test(cell));
  const holds = isClear && lists.length > numbers.length ? "rivers" : "stones";
  const first = cells.slice(0, WITHIN.rows);
  // Positions that were never filled in are a fault to report. The row numbers beside them are no river.
  const isUnfilled = index > 0 && isPosition(name) && rows.every((row) => row[index] === "");
  if (!first.some(isNumber) && !first.some(isList) && !isUnfilled) return undefined;
  return {
    names: [name],
    index,
    holds,
    column: holds === "stones" ? numbers.map(Number) : undefined,
  };
}

function isList(cell: string): boolean {
  const inside = insideOf(cell);
  const { cells, numbers } = sampleOf(inside);
  return numbers > (inside === cell ? 1 : 0) && 4 * numbers >= 3 * cells.length;
}

/** A cell without its brackets. */
export function insideOf(cell: string): string {
  const [, square, curly, round] = BRACKETED.exec(cell) ?? [];
  return square ?? curly ?? round ?? cell;
}

function rowsOf(text: string, delimiter: string, most: number): string[][] {
  const skips = { skip_records_with_error: true, skip_records_with_empty_values: true };
  return parse(text, { ...CSV, ...skips, delimiter, to: most }).map((row: string[]) =>
    row.map(tidy),
  );
}

/** A cell as people mean it: folded, and without blanks, quotes after blanks, Markdown's marks, or a comment. */
export function tidy(cell: string): string {
  if (/^\d*$/.test(cell)) return cell;
  return folded(cell)
    .replace(/ (?:# |\/\/).*/s, "")
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .replace(/^(`|\*\*?)([^`*]+)\1$/, "$2");
}
