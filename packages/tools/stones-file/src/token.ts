import type { Place } from "./error.js";

export interface Token extends Place {
  readonly kind:
    | "number"
    | "word"
    | "separator"
    | "sign"
    | "open"
    | "close"
    | "quote"
    | "comment"
    | "newline";
  /** A quoted cell's text is without its quotes. A long comment comes as several tokens. */
  readonly text: string;
  /** The blanks before it. */
  readonly gap: string;
}
