// Collects the stones line by line, and refuses an arrangement that could mean something else than
// one list. It decides at the end, since one line seldom shows what a file is.
import { MAX_STONES } from "@frog-jump/core-types";
import { type Place, quote, ReadError, TooLargeError } from "./error.js";
import type { Row } from "./row.js";

export class Layout {
  readonly stones: number[] = [];
  private readonly firstRows: Row[] = [];
  private rows = 0;
  private listRows = 0;
  private sameWidth = true;
  private ambiguous: Row | undefined;
  private disorders = 0;
  private disorder: { readonly stone: number; readonly place: Place } | undefined;

  add(position: number, place: Place): void {
    const { stones } = this;
    if (stones.length === MAX_STONES) {
      throw new TooLargeError(
        `there are more than ${MAX_STONES} stones, which is the limit.`,
        place,
      );
    }
    if (stones.length > 0 && position <= stones[stones.length - 1]!) {
      this.disorders++;
      this.disorder ??= { stone: stones.length, place };
    }
    stones.push(position);
  }

  addRow(row: Row): void {
    if (this.rows++ < 2) this.firstRows.push(row);
    this.sameWidth &&= row.width === this.firstRows[0]!.width;
    if (row.asOneNumber !== undefined) this.ambiguous ??= row;
    else if (row.width > 1) this.listRows++;
  }

  /** For numbers outside brackets, under a header that names `columns` columns. */
  checkShape(columns: number): void {
    const [first, second] = this.firstRows;
    if (!first || !second) return;
    const { width, place } = first;
    const { ambiguous } = this;

    const barePairs = width === 2 && !first.continues;
    const restartsEachRow = this.disorders >= this.rows - 1;
    if (width > 1 && (width === columns || (this.sameWidth && (barePairs || restartsEachRow)))) {
      const also = ambiguous ? " Write numbers with no thousands separator or decimal comma." : "";
      throw new ReadError(tableOf(width) + also, place);
    }
    if (ambiguous && this.listRows === 0) {
      const cause = `${quote(ambiguous.asOneNumber!)} could be several stones, or one with a thousands separator or a decimal comma: write one plain number per line.`;
      throw new ReadError(cause, ambiguous.place);
    }
    if (width === 1 && second.width > 1 && !first.continues && this.stones[0]! > 0) {
      throw this.countError();
    }
  }

  checkOrder(): void {
    if (!this.disorder) return;
    const { stone, place } = this.disorder;
    if (stone === 1 && this.startsWithCount()) throw this.countError();
    const [before, position] = this.stones.slice(stone - 1, stone + 1);
    const cause =
      position === before
        ? `${position} is repeated: remove one.`
        : `${position} comes after ${before}: sort the stones in ascending order.`;
    throw new ReadError(cause, place);
  }

  /** True if the first line is one number, and that is how many follow. */
  startsWithCount(): boolean {
    return this.firstRows[0]?.width === 1 && this.stones[0] === this.stones.length - 1;
  }

  private countError(): ReadError {
    const cause = `${this.stones[0]} stands alone before a list, like a count of the stones: remove it or, if it is a stone, join it to the list.`;
    return new ReadError(cause, this.firstRows[0]!.place);
  }
}

export function tableOf(columns: number): string {
  return `this looks like a table of ${columns} columns: keep only the positions or, if it is one list, put it in [brackets].`;
}
