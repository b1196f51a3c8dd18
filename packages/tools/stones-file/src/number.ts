import { quote, ReadError } from "./error.js";
import type { Token } from "./token.js";

type Cell = Pick<Token, "text" | "line" | "column">;

const PLAIN = /^-?\d{1,15}$/;
/** `+3`, `3.0`, `.3e1`. A minus may be any of the dashes that word processors put in its place. */
const DECIMAL = /^([+\-−‐-―]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+\-−]?)(\d+))?$/i;
/** `1,234` or `1'234`, as one cell. */
const GROUPED = /^[+\-−]?\d+(?:[,.'’\s]\d+)+$/;

/** What a spreadsheet shows in a cell that it cannot compute: `#SPILL!`, `#NAME?`, `#N/A`. */
const ERROR_VALUE = /^#(?:[¡¿]?[\p{Lu}\d/_.]+[!?]|\p{Lu}\/\p{Lu}(?!\p{L}))/u;
/** A cell that may be one, or may be a remark: `#NV`, `####`. */
const DOUBTFUL = /^#(?:#{1,19}|\p{Lu}[\p{Lu}_]*)(?=\s*(?:[,;\t\]})]|$)|\s+\d+(?:\s+\d+)*\s*$)/u;
/** A `#` word with more of the row after it: `#foo,5`. */
const IN_ROW = /^#[^\s,;]*(?=[,;\t] *[+-]?\d)/;

export function isNumber(cell: string): boolean {
  return PLAIN.test(cell) || (/[\d０-９]/.test(cell) && DECIMAL.test(narrow(cell)));
}

/** It works on the digits, because `Number` would round 9007199254740993 to an integer. */
export function toPosition(token: Cell): number {
  const { text } = token;
  if (PLAIN.test(text)) return Number(text) + 0;
  const [, sign, whole = "", fraction = "", exponentSign, exponent = "0"] = DECIMAL.exec(
    narrow(text),
  )!;
  const digits = (whole + fraction).replace(/0+$/, "");
  if (digits === "") return 0;

  const zeros = whole.length - digits.length + Number(exponent) * signOf(exponentSign);
  if (zeros < 0)
    throw new ReadError(`${quote(text)} is a fraction: positions are whole numbers.`, token);
  const position = Number(digits + "0".repeat(Math.min(zeros, 16))) * signOf(sign);
  if (Number.isSafeInteger(position)) return position;
  const cause = `${quote(text)} is past the safe range: positions lie within ±${Number.MAX_SAFE_INTEGER}.`;
  throw new ReadError(cause, token);
}

/** For a token that stands where a stone should. */
export function notANumber(
  token: Cell,
  advice = 'correct it or, if it is a remark, put "# " in front.',
): ReadError {
  const grouped = "use no thousands separator or decimal comma, and no quotes around a list.";
  return new ReadError(
    `${quote(token.text)} is not a number: ${GROUPED.test(token.text) ? grouped : advice}`,
    token,
  );
}

/** Throws if a comment is really a spreadsheet's error, which must not vanish. */
export function checkComment(token: Token, amongStones: boolean, startsCell: boolean): void {
  const { text } = token;
  const inRow = IN_ROW.exec(text);
  const doubtful = amongStones ? (DOUBTFUL.exec(text) ?? inRow) : inRow && DOUBTFUL.exec(text);
  const [cell] =
    ERROR_VALUE.exec(text) ??
    ((startsCell || inRow || /\d\s*$/.test(text)) && doubtful ? doubtful : []);
  if (cell) throw notANumber({ ...token, text: cell });
}

function narrow(cell: string): string {
  return cell.replace(/[！-～]/g, (fullWidth) => fullWidth.normalize("NFKC"));
}

function signOf(sign: string | undefined): number {
  return !sign || sign === "+" ? 1 : -1;
}
