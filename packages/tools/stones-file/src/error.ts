import { MAX_STONES } from "@frog-jump/core-types";

export interface Place {
  readonly line: number;
  readonly column?: number;
  /** In JSON, in place of a column: `cases[3].stones[2]`. */
  readonly path?: string;
}

export type Code = "NOT_A_RIVER" | "TOO_LARGE" | Doubt;
/** A fault whose remedy depends on what the user can do, so each program words it: see `worded`. */
export type Doubt = "NO_STONES" | "WHICH_NAME" | "MAY_BE_TABLE" | "MAY_BE_COUNT";

/** Text that is not a river. It is never changed: `at`, `as` and `inRiver` each make another. */
export class ReadError extends Error {
  override readonly name = "ReadError";
  readonly code: Code;
  /** What was found, with any remedy that lies in the text itself. */
  readonly why: string;
  readonly place: Place | undefined;

  constructor(why: string, place?: Place, code: Code = "NOT_A_RIVER", river?: number) {
    const where = [river && `river ${river}`, place && nameOf(place)].filter(Boolean).join(", ");
    super(where ? `${where}: ${why}` : why);
    this.code = code;
    this.why = why;
    this.place = place;
  }

  at(place: Place): ReadError {
    return new ReadError(this.why, place, this.code);
  }

  as(code: Doubt): ReadError {
    return this.code === "TOO_LARGE" ? this : new ReadError(this.why, this.place, code);
  }

  inRiver(river: number): ReadError {
    return new ReadError(this.why, this.place, this.code, river);
  }
}

export function worded({ message, code }: ReadError, remedies: Record<Doubt, string>): string {
  return code === "NOT_A_RIVER" || code === "TOO_LARGE" ? message : `${message} ${remedies[code]}`;
}

function nameOf({ line, column, path }: Place): string {
  if (path) return `line ${line}, at ${path}`;
  return column === undefined ? `line ${line}` : `line ${line}, column ${column}`;
}

/** The input may be a river, but is past a limit. */
export function tooLarge(why: string, place?: Place): ReadError {
  return new ReadError(why, place, "TOO_LARGE");
}

export const MOST_NESTED = 64;

export function tooMany(place?: Place): ReadError {
  return tooLarge(`there are more than ${MAX_STONES} stones, which is the limit.`, place);
}

export function tooDeep(place: Place): ReadError {
  return new ReadError(`the brackets are nested more than ${MOST_NESTED} deep.`, place);
}

/** The only answer to a text that can be read in two ways. */
export function ambiguous(
  what: string,
  readings: [string, string],
  remedy?: string,
  place?: Place,
) {
  const both = `${what} could be ${readings[0]}, or ${readings[1]}`;
  return new ReadError(remedy ? `${both}: ${remedy}.` : `${both}.`, place);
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
