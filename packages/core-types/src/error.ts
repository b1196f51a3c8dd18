export type ErrorCode =
  | "NOT_AN_ARRAY"
  | "EMPTY"
  | "TOO_MANY_STONES"
  | "NOT_AN_INTEGER"
  | "DUPLICATE"
  | "NOT_ASCENDING"
  | "INVALID_OPTION"
  | "MEMORY_LIMIT"
  | "TIME_LIMIT";

const BRAND = Symbol.for("frog-jump.error");

/**
 * What a strategy throws for bad input, or at a limit.
 *
 * @example
 * if (error instanceof FrogJumpError && error.code === "DUPLICATE") stones.splice(error.index, 1);
 */
export class FrogJumpError extends Error {
  override readonly name = "FrogJumpError";
  readonly code: ErrorCode;
  /** The stone at fault, if the fault lies with one. */
  declare readonly index?: number;

  constructor(code: ErrorCode, message: string, index?: number) {
    super(message);
    this.code = code;
    if (index !== undefined) this.index = index;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Each strategy bundles its own copy of this class; the brand makes them all one. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}
