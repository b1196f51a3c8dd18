export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Text that is not a river. The message names the cause and, where there is one, the place. */
export class ReadError extends Error {
  override readonly name: string = "ReadError";

  constructor(cause: string, place?: Place) {
    super(place ? `line ${place.line}, column ${place.column}: ${cause}` : cause);
  }
}

/** The input may be a river, but is past a limit. */
export class TooLargeError extends ReadError {
  override readonly name = "TooLargeError";
}

/** Controls, the marks that reorder or break a line, and what XML cannot hold. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu;

/** Text that a terminal, a table or a picture shows as text: ESC becomes `\u001b`. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A piece of the input, made short and safe to print. */
export function quote(text: string): string {
  return printable(JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text));
}
