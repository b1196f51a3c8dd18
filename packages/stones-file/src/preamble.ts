// Finds where the stones begin: after titles, a header, a row's label or `stones =`.
import { quote, ReadError } from "./error.js";

/** What a spreadsheet shows in a cell that it cannot compute. It must not vanish as a comment. */
const ERROR_VALUE = "#(?:N/A|DIV/0!|NAME\\?|(?:REF|VALUE|NUM|NULL)!)";
/** From `#`, `//` or a Markdown fence to the end of the line. */
export const COMMENT = new RegExp(`(?!${ERROR_VALUE})(?:#|//|\`{3})[^\\r\\n]*`);

const JSON_OBJECT = /^\s*\{\s*(?:$|"[^"]*"\s*:)/;
const STONES_KEY = /"stones"\s*:\s*(?=\[)/;
/** A first cell that is a failed number. It is reported as one, and never taken for a heading. */
const FAILED_NUMBER = `[OoIl][\\dOoIl.]*|NaN|nan|null|None|NA|N/A|n/a|Infinity|inf|${ERROR_VALUE}`;
/** A bracket that opens a list, and not a heading such as `(metres)`. */
const LIST = "[[{(](?![\\p{L}\\s]+[\\]})]\\D*$)";
const DATA = new RegExp(
  `^[\\s\\u200b\\u2060,;"']*(?:${LIST}|[+\\-−–－]?(?:\\.?\\p{Nd}|(?:${FAILED_NUMBER})(?:[,;\\t"']|\\s+\\d|$)))`,
  "u",
);
/** `stones = [`, `int[] stones = {`, `stones: np.array([` */
const ASSIGNMENT = /^.*?[=:]\s*(?:[\w.!]+\(?)?(?=[[{(](?:.*\d|[\s\]});]*$))/;
/** A first cell with a row of numbers after it. After a mere space it takes three to be a row. */
const LABEL =
  /^[^,;\t=:]+[,;\t=:][\s,;]*(?=(?:"?[+\-−]?\d[\d.e+]*"?(?:[\s,;]+|$)){2})|^\s*\S+\s+(?=(?:[+\-−]?\d+(?:[\s,;]+|$)){3})/;

export interface Preamble {
  /** The offset at which the stones begin. */
  readonly end: number;
  /** What was skipped that a person should be told about. */
  readonly skipped: string[];
  /** How many columns the last heading names. */
  readonly columns: number;
  /** True if the stones are a member of a JSON object. */
  readonly inObject: boolean;
}

/** `head` is the start of the input, and `whole` says that it is all of it. */
export function findPreamble(head: string, whole: boolean): Preamble {
  const skipped: string[] = [];
  let columns = 0;
  let line = 0;
  const until = (end: number, inObject = false) => ({ end, skipped, columns, inObject });

  for (const { 0: raw, index } of head.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    line++;
    const text = raw.slice(0, 400).replace(COMMENT, "").trimEnd();
    if (JSON_OBJECT.test(text) && JSON_OBJECT.test(head.slice(index))) {
      const key = STONES_KEY.exec(head.slice(index));
      if (key) return until(index + key.index + key[0].length, true);
      throw new ReadError('this JSON object has no "stones" array.', { line, column: 1 });
    }
    const assignment = /^\s*[[\d]/.test(text) ? null : ASSIGNMENT.exec(text);
    if (assignment) return until(index + assignment[0].length);
    if (DATA.test(text)) return until(index);

    const label = LABEL.exec(text.replace(/^[,;\t]+/, (cells) => " ".repeat(cells.length)));
    if (label) {
      const name = label[0].replace(/[\s,;]+$/, "").trim();
      if (!/[=:]$/.test(name)) skipped.push(`${quote(name)} on line ${line}`);
      return until(index + label[0].length);
    }
    if (!whole && index + raw.length === head.length) return until(index);
    const cells = text
      .split(/[,;\t](?=(?:[^"]*"[^"]*")*[^"]*$)/)
      .filter((cell) => /[^\s"]/.test(cell));
    if (cells.length > 0) {
      columns = cells.length;
      skipped.push(`${quote(text.trim())} on line ${line}`);
    }
  }
  return until(head.length);
}
