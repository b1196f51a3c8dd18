import type { Place } from "./error.js";

type Mark = "separator" | "sign" | "open" | "close" | "quote" | "newline";
export type Kind = Mark | "number" | "word" | "comment";

/** How many characters before a token are still at hand. */
export const LOOK_BACK = 60;

export interface Token extends Place {
  readonly kind: Kind;
  /** A quoted cell's text is without its quotes. A long comment comes as several tokens. */
  readonly text: string;
  /** A word's letters, in lower case: `**Output**` has "output". A tag has none, nor has `\n`. */
  readonly letters: string;
  readonly quoted: boolean;
  /** The blanks before it. */
  readonly gap: string;
  /** The token before it, but for quotes and comments. */
  readonly previous: Pick<Token, "kind" | "text" | "letters" | "quoted">;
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

/** The text before a token, or as much of it as any rule looks at. */
export function beforeOf({ piece, at }: Token): string {
  return piece.slice(Math.max(at - LOOK_BACK, 0), at);
}

/** Whether the text from a token on matches a sticky pattern. */
export function startsWith({ piece, at }: Token, pattern: RegExp): boolean {
  pattern.lastIndex = at;
  return pattern.test(piece);
}
