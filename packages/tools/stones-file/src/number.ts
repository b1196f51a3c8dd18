// One cell as a position. Nothing is rounded.
import { ambiguous, type Place, quote, ReadError } from "./error.js";

const PLAIN = /^\d{1,15}$/;
/** `+3`, `3.0`, `.3e1` */
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d+))?$/i;
/** `1,234` or `1'234`, as one cell. */
const GROUPED = /^[+-]?\d+(?:[,.'’\s]\d+)+$/;
/** As a person writes a round number, `2.5e3`, and no program does. */
const SHORTHAND = /^[^.]*(?:\.\d{0,2}e\d+)?$/i;

export function unquoted(cell: string): string {
  return cell.replace(/^(["'])(.*)\1$/s, "$2").trim();
}

export function isNumber(cell: string): boolean {
  return PLAIN.test(cell) || DECIMAL.test(unquoted(cell));
}

/** It works on the digits, because `Number` would round 9007199254740993 to an integer. */
export function toPosition(cell: string, place: () => Place): number {
  if (PLAIN.test(cell)) return Number(cell);
  const fault = (why: string) => new ReadError(`${quote(cell)} is ${why}.`, place());
  const match = DECIMAL.exec(cell);
  if (!match) {
    throw fault(
      GROUPED.test(cell)
        ? "not a number: use no thousands separator or decimal comma, and no quotes around a list"
        : "not a number: correct it, or take it out",
    );
  }
  const [, sign, whole = "", fraction = "", exponent = "0"] = match;
  const digits = (whole + fraction).replace(/(?<!0)0+$/, "");
  if (digits === "") return 0;

  const zeros = whole.length - digits.length + Number(exponent);
  if (zeros < 0) throw fault("a fraction: positions are whole numbers");
  const position = Number(sign + digits + "0".repeat(Math.min(zeros, 16)));
  if (!Number.isSafeInteger(position))
    throw fault(`past the safe range: positions lie within ±${Number.MAX_SAFE_INTEGER}`);
  if (Number(exponent) <= fraction.length || SHORTHAND.test(cell)) return position;
  throw ambiguous(
    quote(cell),
    [`exactly ${position}`, "a number that was rounded when it was saved"],
    "save the positions with all their digits",
    place(),
  );
}
