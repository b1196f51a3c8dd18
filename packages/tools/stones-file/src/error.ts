import { MAX_STONES } from "@frog-jump/core-types";

export interface Place {
  readonly line: number;
  readonly column?: number;
  /** In JSON, in place of a column: `cases[3].stones[2]`. */
  readonly path?: string;
}

/** Text that is not a river. The message names the cause and, where there is one, the place. */
export class ReadError extends Error {
  override readonly name: string = "ReadError";
  /** The message without the place. */
  readonly why: string;

  constructor(why: string, place?: Place) {
    super(place ? `${nameOf(place)}: ${why}` : why);
    this.why = why;
  }
}

function nameOf({ line, column, path }: Place): string {
  if (path) return `line ${line}, at ${path}`;
  return column === undefined ? `line ${line}` : `line ${line}, column ${column}`;
}

/** The input may be a river, but is past a limit. */
export class TooLargeError extends ReadError {
  override readonly name = "TooLargeError";
}

export const MOST_NESTED = 64;

export function tooMany(place?: Place): ReadError {
  return new TooLargeError(`there are more than ${MAX_STONES} stones, which is the limit.`, place);
}

export function tooDeep(place: Place): ReadError {
  return new ReadError(`the brackets are nested more than ${MOST_NESTED} deep.`, place);
}

/** The only answer to a text that can be read in two ways. */
export function ambiguous(what: string, readings: [string, string], remedy: string, place?: Place) {
  return new ReadError(`${what} could be ${readings[0]}, or ${readings[1]}: ${remedy}.`, place);
}

export function columnOfRows(place: Place): ReadError {
  return ambiguous(
    "these lists of one number",
    ["rivers of one stone each", "the rows of one river"],
    "put one river's stones in one list, or each river in [ ] on its own line",
    place,
  );
}

/** A piece of the input, made short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}
