import { ReadError } from "./error.js";

/** Control characters other than tab, the line ends and Ctrl-Z. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a binary file
const BINARY = /[\0-\x08\x0e-\x19\x1b-\x1f]/;
/** Marks such as left-to-right. Spaces of no width are not among them: they part two numbers. */
const INVISIBLE = /\p{Cf}(?<![\u200b\u2060\ufeff])/gu;

/** Takes the invisible characters out of a text's pieces. A NUL beside each character is one. */
export function visible(): (piece: string) => string {
  /** Where the next NUL is due in a piece: 0 or 1, or -1 in a text without them. */
  let due: number | undefined;
  return (piece) => {
    const first = due === undefined;
    due ??= piece.slice(0, 2).indexOf("\0");
    let text = piece;
    let regular = true;
    if (due >= 0) {
      for (let at = 0; at < piece.length; at++)
        regular &&= (piece[at] === "\0") === (at % 2 === due);
      due = (due + piece.length) % 2;
      text = piece.replaceAll("\0", "");
    }
    if (!regular || (first && BINARY.test(text))) {
      throw new ReadError(
        "it is binary, or UTF-16 with no mark: save the stones as CSV or plain text, in UTF-8.",
      );
    }
    return text.replace(INVISIBLE, "");
  };
}
