// The stones of one river, in brackets or not, and the rules for what stands between them.
import { MAX_STONES } from "@frog-jump/core-types";
import { type Place, ReadError, TooLargeError } from "./error.js";
import { checkComment, notANumber, toPosition } from "./number.js";
import type { Scanner } from "./scanner.js";
import type { Token } from "./token.js";

export interface Listing {
  readonly stones: number[];
  /** The line on which it starts. */
  readonly line: number;
  /** The answer that the file gives for it. */
  stated?: { readonly crossable: boolean; readonly line: number };
}

/** What the parts of the reader share. */
export interface Context {
  readonly scanner: Scanner;
  emit(river: Listing): void;
  /** Tells the user what was assumed. */
  note(text: string): void;
}

// What can stand between two numbers.
const BARE_COMMA = 1;
const SEMICOLON_OR_TAB = 2;
const OTHER = 4;

export class List {
  readonly stones: number[] = [];
  /** The first stone that is not above the one before. */
  disorder: { readonly stone: number; readonly place: Place } | undefined;
  /** The numbers on this line, and the separators since the last of them. */
  width = 0;
  separators = 0;
  private readonly context: Context;
  private gap = "";
  private kinds = 0;
  private lastKind = 0;
  private comma: Place | undefined;
  private warned = false;

  constructor(context: Context) {
    this.context = context;
  }

  /** Takes any token of the list, and throws for one that cannot be there. */
  add(token: Token): void {
    const { kind, text, gap } = token;
    if (this.gap.length < 8) this.gap += kind === "separator" ? gap + text : gap;
    if (kind === "number") this.number(token);
    else if (kind === "separator") this.separators++;
    else if (kind === "newline") this.endLine();
    else if (kind === "comment")
      checkComment(token, this.stones.length > 0, this.width === 0 || /[,;\t]$/.test(this.gap));
    else if (kind === "open") throw notANumber(token, "is the list before it closed?");
    else if (text !== "") throw notANumber(token);
  }

  /** Refuses a line such as `0;1;3,5`, which reads just as well with a decimal comma. */
  endLine(): void {
    if (this.kinds === (BARE_COMMA | SEMICOLON_OR_TAB)) {
      const cause =
        "this could be a decimal comma or a thousands separator: write plain whole numbers, with one kind of separator.";
      throw new ReadError(cause, this.comma);
    }
    this.width = this.separators = this.kinds = this.lastKind = 0;
    this.comma = undefined;
  }

  /** The fault in the stones' order, if there is one, with this advice or the usual. */
  orderError(advice?: string): ReadError | undefined {
    if (!this.disorder) return undefined;
    const { stone, place } = this.disorder;
    return disorderError(this.stones[stone - 1]!, this.stones[stone]!, place, advice);
  }

  private number(token: Token): void {
    const { stones } = this;
    const position = toPosition(token);
    if (this.width > 0) this.checkGap(token);
    if (stones.length === MAX_STONES) throw tooMany(token);
    if (position <= stones.at(-1)!) this.disorder ??= { stone: stones.length, place: token };
    const before = stones.length;
    stones.push(position);
    const lines = before < 2 ? 0 : this.context.scanner.run(stones, MAX_STONES, !this.disorder);
    this.width += stones.length - before - lines;
    this.gap = "";
    this.separators = 0;
  }

  private checkGap({ line, column }: Token): void {
    const { gap } = this;
    if (this.separators > 1) {
      throw new ReadError("there is an empty cell before this number: fill it or remove it.", {
        line,
        column,
      });
    }
    if (gap.includes("\t\t") && !this.warned) {
      this.context.note(
        `line ${line}, column ${column}: read two tabs as one gap: if there is an empty cell between them, fill it.`,
      );
      this.warned = true;
    }
    let kind = OTHER;
    if (gap !== ",") kind = /^ *[;\t] *$/.test(gap) ? SEMICOLON_OR_TAB : OTHER;
    else if (this.lastKind !== BARE_COMMA) kind = BARE_COMMA;
    if (kind === BARE_COMMA) this.comma ??= { line, column: column - 1 };
    this.kinds |= kind;
    this.lastKind = kind;
  }
}

export function disorderError(
  before: number,
  position: number,
  place: Place,
  advice?: string,
): ReadError {
  const [fault, usual] =
    position === before
      ? [`${position} is repeated`, "remove one."]
      : [`${position} comes after ${before}`, "sort the stones in ascending order."];
  return new ReadError(`${fault}: ${advice ?? usual}`, place);
}

export function tooMany(place: Place): TooLargeError {
  return new TooLargeError(`there are more than ${MAX_STONES} stones, which is the limit.`, place);
}
