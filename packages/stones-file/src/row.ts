import { type Place, ReadError } from "./error.js";

// What can stand between two numbers.
const BARE_COMMA = 1;
const SEMICOLON_OR_TAB = 2;
const OTHER = 4;

/** One line of numbers. */
export class Row {
  /** Where its first number is. */
  readonly place: Place;
  /** Its text, if that could also be one number, as `1,234` or `3,0` could. */
  readonly asOneNumber: string | undefined;
  /** How many numbers it holds. */
  width = 1;
  /** What has come since the last number. */
  private gap = "";
  private separators = 0;
  private kinds = 0;
  private lastKind = 0;
  private comma: Place | undefined;

  constructor(place: Place, asOneNumber: string | undefined) {
    this.place = place;
    this.asOneNumber = asOneNumber;
  }

  /** True if it ends in a comma or a semicolon, as a wrapped list does. */
  get continues(): boolean {
    return this.separators === 1;
  }

  addGap(text: string, isSeparator: boolean): void {
    if (this.gap.length < 8) this.gap += text;
    if (isSeparator) this.separators++;
  }

  addNumber(place: Place): void {
    if (this.separators > 1) {
      throw new ReadError(
        "there is an empty cell before this number: fill it or remove it.",
        place,
      );
    }
    let kind = OTHER;
    if (this.gap !== ",") kind = /^ *[;\t] *$/.test(this.gap) ? SEMICOLON_OR_TAB : OTHER;
    else if (this.lastKind !== BARE_COMMA) kind = BARE_COMMA;
    if (kind === BARE_COMMA) this.comma ??= { line: place.line, column: place.column - 1 };
    this.kinds |= kind;
    this.lastKind = kind;
    this.gap = "";
    this.separators = 0;
    this.width++;
  }

  /** Refuses a row such as `0;1;3,5`, which reads just as well with a decimal comma. */
  end(): void {
    if (this.kinds !== (BARE_COMMA | SEMICOLON_OR_TAB)) return;
    const cause =
      "this could be a decimal comma or a thousands separator: write plain whole numbers, with one kind of separator.";
    throw new ReadError(cause, this.comma);
  }
}
