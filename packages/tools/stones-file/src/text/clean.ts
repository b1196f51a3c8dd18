// Text as people type and paste it, made regular. JSON and tables are never cleaned, but for a stone's own cell.
import { Block } from "../block.js";
import { ReadError } from "../error.js";
import { Comments } from "./comments.js";

const UNUSUAL = /[^\t\n -~]/;
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: they are what is looked for
const BINARY = /[\0-\x08\x0e-\x19\x1c-\x1f]/;
/** A terminal's colours, Ctrl-Z, marks such as left-to-right, and the character that stands for a list. */
const INVISIBLE = /\x1b\[[\d;]*[mK]|[\x1a\ue000]|(?![\u200b\u2060])\p{Cf}/gu;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

/** The text with one kind of line end, space and minus, and without the wide forms of Chinese and Japanese. */
export function folded(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text
    .replace(/\r\n?|[\f\v\u2028\u2029]/g, "\n")
    .replace(INVISIBLE, "")
    .replace(/(?! )[\p{Zs}\u200b\u2060]/gu, " ")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−‐-―]/g, "-")
    .replace(/[“”]/g, '"')
    .replaceAll("、", ",");
}

/** Folds the blocks of one text in turn, and finds their comments. */
export class Cleaner {
  private readonly comments = new Comments();

  clean({ text: saved, firstLine }: Block): Block {
    const isUsual = !UNUSUAL.test(saved);
    if (!isUsual && BINARY.test(saved))
      throw new ReadError(
        "it is binary, or UTF-16 with no mark: save the stones as CSV or plain text, in UTF-8.",
      );
    const text = isUsual ? saved : folded(saved);
    return new Block(text, firstLine, this.comments.blank(text, firstLine));
  }

  end(): void {
    this.comments.end();
  }
}
