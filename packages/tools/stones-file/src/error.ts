import { printable } from "@frog-jump/shell";

export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Text that is not a river. The message names the cause and, where there is one, the place. */
export class ReadError extends Error {
  override readonly name: string = "ReadError";
  readonly line: number;

  constructor(cause: string, place?: Place) {
    super(place ? `line ${place.line}, column ${place.column}: ${cause}` : cause);
    this.line = place?.line ?? 0;
  }
}

/** The input may be a river, but is past a limit. */
export class TooLargeError extends ReadError {
  override readonly name = "TooLargeError";
}

/** A piece of the input, made short and safe to print. */
export function quote(text: string): string {
  return printable(JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text));
}
