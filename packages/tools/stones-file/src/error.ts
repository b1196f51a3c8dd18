import { MAX_STONES } from "@frog-jump/core-types";

export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Text that is not a river. The message names the cause and, where there is one, the place. */
export class ReadError extends Error {
  override readonly name: string = "ReadError";
  /** The message without the place. */
  readonly why: string;

  constructor(why: string, place?: Place) {
    super(place ? `line ${place.line}, column ${place.column}: ${why}` : why);
    this.why = why;
  }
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

/** A piece of the input, made short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}
