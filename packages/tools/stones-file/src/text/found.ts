// A list that has been found, and is read only when its turn comes. So a fault stops the reading
// after the rivers before it, and a fault in a list that proves to be no river does not matter.
import type { Block, Listing, Stated } from "../block.js";
import { sampleOf } from "../cells.js";
import { ambiguous, type ReadError } from "../error.js";
import { List } from "../list.js";

export interface Found {
  readonly line: number;
  /** Its cells, counted up to 2 at least. */
  readonly size: number;
  /** Throws `ReadError`. */
  read(): number[];
  stated?: Stated;
  /** The name that it is the value of. */
  readonly key?: string;
  /** True for one stone that may be a row of a column. */
  readonly mayBeRow?: boolean;
}

/** If a record has one of these, the first is its river, and its other lists are not. */
export const RIVER_KEYS = ["stones", "positions", "river", "input"];

const THREE_NUMBERS = /^\s*-?\d+, ?-?\d+, ?-?\d+,/;

/**
 * How many cells brackets hold, if they hold a list of numbers, and otherwise 0. So that a typo is
 * refused and not passed over, it is enough that most cells are numbers, or that the first is one and
 * a comma follows. A colon marks a time or a map.
 */
export function sizeOfList(inside: string): number {
  if (THREE_NUMBERS.test(inside)) return 4;
  if (!/\d/.test(inside)) return 0;
  const { cells, numbers } = sampleOf(inside);
  const startsSo =
    cells.length > 1 && /^\s*(?:[-+]?\d[^\s,;]*|[Ol]) *[,;]/.test(inside) && !inside.includes(":");
  return startsSo || 2 * numbers > cells.length ? cells.length : 0;
}

export function readList(block: Block, from: number, to: number): number[] {
  return new List().read(block, from, to).stones;
}

export function listingOf({ read, line, stated }: Found): Listing {
  return { stones: read(), line, stated };
}

export function refused(error: ReadError): Found {
  const read = () => {
    throw error;
  };
  return { line: 0, size: 0, read };
}

export function columnOfRows(line: number): ReadError {
  return ambiguous(
    "these lists of one number",
    ["rivers of one stone each", "the rows of one river"],
    "put one river's stones in one list, or each river in [ ] on its own line",
    { line, column: 1 },
  );
}
