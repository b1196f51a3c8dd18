import type { Place } from "./error.js";

type Mark = "separator" | "sign" | "open" | "close" | "quote" | "newline";
export type Kind = Mark | "number" | "word" | "comment";

export interface Token extends Place {
  readonly kind: Kind;
  /** A quoted cell's text is without its quotes. A long comment comes as several tokens. */
  readonly text: string;
  readonly quoted: boolean;
  /** The blanks before it. */
  readonly gap: string;
  /** The token before it, but for quotes and comments. */
  readonly previous: Pick<Token, "kind" | "text" | "quoted">;
  /** True if no word comes before it on its line. */
  readonly leads: boolean;
  /** How many characters come before it. */
  readonly offset: number;
  /** It starts at `at` in this piece of the text. */
  readonly piece: string;
  readonly at: number;
}

/** The line from a token on, or as much of it as any rule looks at. */
export function restOf({ piece, at }: Token): string {
  return /.*/.exec(piece.slice(at, at + 400))![0];
}

/** A word's letters, in lower case: `**Output**` is "output". A tag has none, nor has `\n`. */
export function lettersOf({ text }: Pick<Token, "text">): string {
  return text.replace(/^<.*>$|\\n|\P{L}/gu, "").toLowerCase();
}
