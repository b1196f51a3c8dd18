// Reads the rivers of a file's JSON values.
import type { Listing } from "../block.js";
import { type Place, ReadError } from "../error.js";
import { List } from "../list.js";
import { toPosition, unquoted } from "../number.js";
import { folded } from "../text/clean.js";
import { positionKey, search, within } from "./search.js";
import { riversInString } from "./strings.js";

export const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/.source;
const MAY_BE_ROUNDED = /\d[.eE]/;
const STRING_OR_DECIMAL = new RegExp(`${STRING}|(?<![\\d.])-?\\d+[.eE][\\d.eE+-]*`, "g");

/** For a whole number that JSON.parse made of a fraction or of a rounded number, the text that was written. */
type Written = ReadonlyMap<number, string>;
const AS_PARSED: Written = new Map();

export class Values {
  /** Values that have a `position` are together one river. */
  private rows: { readonly list: List; readonly line: number } | undefined;
  /** The line of the first value, if that was no row. */
  private other: number | undefined;

  /** `source` is the text of the value, which starts on `line`. */
  *riversIn(value: object, source: string, line: number): Iterable<Listing> {
    const written = MAY_BE_ROUNDED.test(source) ? inexactIn(source) : AS_PARSED;
    if (this.rows || positionKey(value)) {
      if (this.other !== undefined) throw noPosition({ line: this.other });
      this.rows ??= { list: new List(), line };
      addRow(this.rows.list, value, written, { line });
      return;
    }
    this.other ??= line;
    for (const { holds, place, stated } of search(value, { line })) {
      if ("text" in holds) {
        const rivers = riversInString(holds.text, place);
        yield* stated && rivers.length === 1 ? [{ ...rivers[0]!, stated }] : rivers;
        continue;
      }
      const list = new List();
      if ("rows" in holds) {
        for (const [index, row] of holds.rows.entries())
          addRow(list, row, written, within(place, index));
      } else addCells(list, holds.cells, written, place);
      yield { stones: list.stones, line, stated };
    }
  }

  end(): Listing[] {
    return this.rows ? [{ stones: this.rows.list.stones, line: this.rows.line }] : [];
  }
}

function addCells(list: List, cells: unknown[], written: Written, place: Place): void {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    const isPlain = Number.isSafeInteger(cell) && written.size === 0;
    const fault = list.push(
      isPlain ? (cell as number) : positionIn(cell, written, within(place, index)),
    );
    if (fault) throw fault(within(place, index));
  }
}

function addRow(list: List, row: unknown, written: Written, place: Place): void {
  const key = positionKey(row);
  if (key === undefined) throw noPosition(place);
  const own = within(place, key);
  const fault = list.push(positionIn((row as Record<string, unknown>)[key], written, own));
  if (fault) throw fault(own);
}

function noPosition(place: Place): ReadError {
  return new ReadError(
    'this has no number under "position", as the records beside it have.',
    place,
  );
}

function positionIn(cell: unknown, written: Written, place: Place): number {
  if (typeof cell === "string") return toPosition(unquoted(folded(cell)), () => place);
  if (typeof cell === "number") return toPosition(written.get(cell) ?? `${cell}`, () => place);
  const what = typeof cell === "object" && cell !== null ? "a list or a record" : cell;
  throw new ReadError(`${what} is not a number: correct it, or take it out.`, place);
}

function inexactIn(source: string): Written {
  const written = new Map<number, string>();
  for (const [token] of source.matchAll(STRING_OR_DECIMAL)) {
    if (token[0] === '"' || !Number.isInteger(Number(token))) continue;
    try {
      toPosition(token, () => ({ line: 0 }));
    } catch {
      written.set(Number(token), token);
    }
  }
  return written;
}
