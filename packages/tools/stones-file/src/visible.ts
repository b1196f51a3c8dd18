import { ReadError } from "./error.js";

/** Control characters other than tab, the line ends and Ctrl-Z. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a binary file
const BINARY = /[\0-\x08\x0e-\x19\x1b-\x1f]/;
/** Marks such as left-to-right. Spaces of no width are not among them: they part two numbers. */
const INVISIBLE = /\p{Cf}(?<![\u200b\u2060\ufeff])/gu;

/** The punctuation of Chinese and Japanese text. */
const WIDE = /[，、；：＝（）［］｛｝]/g;

/**
 * Takes the invisible characters out of a text's pieces, and makes its wide punctuation plain. A NUL
 * beside each character is invisible.
 */
export async function* visible(
  pieces: AsyncIterable<string> | string[],
  isFile: boolean,
): AsyncGenerator<string, void> {
  /** Where the next NUL is due in a piece: 0 or 1, or -1 in a text without them. */
  let due: number | undefined;
  for await (const piece of pieces) {
    const first = due === undefined && isFile;
    due ??= piece.slice(0, 2).indexOf("\0");
    const text = due < 0 ? piece : piece.replaceAll("\0", "");
    let regular = !(first && BINARY.test(text));
    for (let at = 0; due >= 0 && at < piece.length; at++)
      regular &&= (piece[at] === "\0") === (at % 2 === due);
    if (due >= 0) due = (due + piece.length) % 2;
    if (!regular)
      throw new ReadError(
        "it is binary, or UTF-16 with no mark: save the stones as CSV or plain text, in UTF-8.",
      );
    yield text.replace(INVISIBLE, "").replace(WIDE, narrow);
  }
}

function narrow(mark: string): string {
  return mark === "、" ? "," : mark.normalize("NFKC");
}
