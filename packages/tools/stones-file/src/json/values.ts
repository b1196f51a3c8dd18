// Reads the rivers of a file's JSON values.
import type { Listing } from "../block.js";
import { type Place, quote, ReadError } from "../error.js";
import { List } from "../list.js";
import { isWanted, noSuchField } from "../names.js";
import { toPosition, unquoted } from "../number.js";
import { folded } from "../text/clean.js";
import { Search, within } from "./search.js";
import { riversInString } from "./strings.js";

export const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/.source;
const MAY_BE_ROUNDED = /\d[.eE]/;
const STRING_OR_DECIMAL = new RegExp(`${STRING}|(?<![\\d.])-?\\d+[.eE][\\d.eE+-]*`, "g");

/** For a whole number that JSON.parse made of a fraction or of a rounded number, the text that was written. */
type Written = ReadonlyMap<number, string>;
const AS_PARSED: Written = new Map();

export class Values {
  private readonly field: string | undefined;
  private readonly search: Search;
  /** The first value, until a river is found, so that its names can be listed. */
  private unread: object | undefined;
  private hasRivers = false;
  /** Values that have a `position` are together one river. */
  private rows: { readonly list: List; readonly line: number } | undefined;
  /** The line of the first value, if that was no row. */
  private other: number | undefined;

  constructor(field: string | undefined) {
    this.field = field;
    this.search = new Search(field);
  }

  /** `source` is the text of the value, which starts on `line`. */
  *riversIn(value: object, source: string, line: number): Iterable<Listing> {
    const written = MAY_BE_ROUNDED.test(source) ? inexactIn(source) : AS_PARSED;
    const { field, search } = this;
    if (this.rows || search.rowKey(value)) {
      if (this.other !== undefined) throw this.noPosition({ line: this.other });
      this.rows ??= { list: new List(), line };
      this.addRow(this.rows.list, value, written, { line });
      return;
    }
    this.other ??= line;
    this.unread ??= value;
    for (const { holds, place, name = "", stated } of search.in(value, { line })) {
      if (field !== undefined && !isWanted(name, field))
        throw noSuchField(field, [{ names: keysIn(value) }], place);
      this.hasRivers = true;
      if ("text" in holds) {
        const rivers = riversInString(holds.text, place);
        yield* stated && rivers.length === 1 ? [{ ...rivers[0]!, stated }] : rivers;
        continue;
      }
      const list = new List();
      if ("rows" in holds) {
        for (const [index, row] of holds.rows.entries())
          this.addRow(list, row, written, within(place, index));
      } else addCells(list, holds.cells, written, place);
      yield { stones: list.stones, line, stated };
    }
  }

  end(): Listing[] {
    if (this.field !== undefined && !this.rows && !this.hasRivers)
      throw noSuchField(this.field, [{ names: keysIn(this.unread) }]);
    return this.rows ? [{ stones: this.rows.list.stones, line: this.rows.line }] : [];
  }

  private addRow(list: List, row: unknown, written: Written, place: Place): void {
    const key = this.search.rowKey(row);
    if (key === undefined) throw this.noPosition(place);
    const own = within(place, key);
    const fault = list.push(positionIn((row as Record<string, unknown>)[key], written, own));
    if (fault) throw fault(own);
  }

  private noPosition(place: Place): ReadError {
    const name = quote(this.field ?? "position");
    return new ReadError(`this has no number under ${name}, as the records beside it have.`, place);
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

/** The names of a value's members, and of theirs. Of a list, only the first item is looked at. */
function keysIn(value: unknown, levels = 4): string[] {
  if (typeof value !== "object" || value === null || levels === 0) return [];
  if (Array.isArray(value)) return keysIn(value[0], levels - 1);
  const inner = Object.values(value).flatMap((member) => keysIn(member, levels - 1));
  return [...Object.keys(value), ...inner].filter((key) => !/^\d+$/.test(key));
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
