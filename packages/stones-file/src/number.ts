import { type Place, quote, ReadError } from "./error.js";

const PLAIN = /^-?\d{1,15}$/;
/** The signs include the Unicode minus, and the dash that word processors put in its place. */
const DECIMAL = /^([+\-−–]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+\-−]?)(\d+))?$/i;

/**
 * The position that a cell spells, or undefined if it is not a number. It works on the digits,
 * because `Number` would round 9007199254740993 and 1.00000000000000001 to integers.
 */
export function toPosition(cell: string, place: Place): number | undefined {
  if (PLAIN.test(cell)) return Number(cell) + 0;
  const match = DECIMAL.exec(cell.replace(/[！-～]/g, (fullWidth) => fullWidth.normalize("NFKC")));
  if (!match) return undefined;
  const [, sign, whole = "", fraction = "", exponentSign, exponent = "0"] = match;
  const digits = (whole + fraction).replace(/0+$/, "");
  if (digits === "") return 0;

  const zeros = whole.length - digits.length + Number(exponent) * signOf(exponentSign);
  if (zeros < 0) {
    throw new ReadError(`${quote(cell)} is a fraction: positions are whole numbers.`, place);
  }
  const position = Number(digits + "0".repeat(Math.min(zeros, 16))) * signOf(sign);
  if (Number.isSafeInteger(position)) return position;
  const cause = `${quote(cell)} is past the safe range: positions lie within ±${Number.MAX_SAFE_INTEGER}.`;
  throw new ReadError(cause, place);
}

function signOf(sign: string | undefined): number {
  return !sign || sign === "+" ? 1 : -1;
}
