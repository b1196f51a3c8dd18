// A comment starts with #, // or /*, outside double quotes. A Markdown fence is one too.
import { breaksIn } from "../block.js";
import { ReadError } from "../error.js";

const MAY_START = /#|\/[/*]|```|~~~/;
const QUOTED_OR_START =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|#+|(?<!:)\/\/|(?<![a-z.*])\/\*|^ *(?:```|~~~)[\w+# ]*$/gm;

/** What a spreadsheet shows in a cell that it cannot compute. It must not vanish as a comment. */
export const ERROR_VALUE = /^#(?:[¡¿]?[\p{Lu}\d/_.]+[!?]|\p{Lu}\/\p{Lu}(?!\p{L}))/u;
/** Other cells that start with #: `#NV` or `####`, whole or before more stones. */
const WHOLE_CELL = /^#(?:#{1,19}|\p{Lu}+) *(?:[,;\t\]}]|$)/u;
const BEFORE_STONES = /^#(?:#+|\p{Lu}+) +\d[\d ]*$/u;
/** Within a line, as in `Case #2` or `Stone #,0,1`. */
const NUMBER_SIGN = /^#[\d,;\]})]/;

export class Comments {
  /** The line of a comment that an earlier text left open. */
  private openedOn: number | undefined;

  /** The text with blanks in place of its comments. */
  blank(text: string, firstLine: number): string {
    if (this.openedOn === undefined && !MAY_START.test(text)) return text;
    const parts: string[] = [];
    let done = 0;
    const blankUpTo = (from: number, closer: string) => {
      const found = text.indexOf(closer, from);
      const to = found < 0 ? text.length : found + closer.trim().length;
      parts.push(text.slice(done, from), blanks(text.slice(from, to)));
      done = to;
      QUOTED_OR_START.lastIndex = to;
      return found >= 0;
    };
    QUOTED_OR_START.lastIndex = 0;
    if (this.openedOn !== undefined && blankUpTo(0, "*/")) this.openedOn = undefined;
    for (let match = QUOTED_OR_START.exec(text); match; match = QUOTED_OR_START.exec(text)) {
      const { 0: start, index } = match;
      if (start[0] === '"' || (start[0] === "#" && isCell(text, index))) continue;
      if (start !== "/*") blankUpTo(index, "\n");
      else if (!blankUpTo(index, "*/")) this.openedOn = firstLine + breaksIn(text.slice(0, index));
    }
    return parts.join("") + text.slice(done);
  }

  end(): void {
    if (this.openedOn === undefined) return;
    throw new ReadError("this comment has no closing */.", { line: this.openedOn });
  }
}

export function blanks(text: string): string {
  return text.replace(/.+/g, ({ length }) => " ".repeat(length));
}

function isCell(text: string, at: number): boolean {
  const [rest = ""] = text.slice(at, at + 200).split("\n");
  const before = text
    .slice(Math.max(at - 200, 0), at)
    .split("\n")
    .at(-1)!;
  if (ERROR_VALUE.test(rest) || BEFORE_STONES.test(rest)) return true;
  if (/(?:^|[,;\t[{]) *$/.test(before) && WHOLE_CELL.test(rest)) return true;
  return before.trim() !== "" && NUMBER_SIGN.test(rest);
}
