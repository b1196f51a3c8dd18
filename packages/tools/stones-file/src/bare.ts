// One list with no brackets. It refuses an arrangement that could mean something else, and decides
// that at the end, since one line seldom shows what a file is.
import { answerIn, INTRODUCES_ANSWER, lettersOf } from "./answer.js";
import { looksCounted } from "./counted.js";
import { type Place, quote, ReadError } from "./error.js";
import { type Context, List, type Listing } from "./list.js";
import { notANumber } from "./number.js";
import type { Token } from "./token.js";

/** A line that could be one number, with a decimal comma or groups of three: `3,0`, `1 234`. */
const ONE_NUMBER =
  /^[+\-−]?(?:[\d.]{1,24},[\d.]{1,24}|\d{1,3}(?:[, \u00a0\u2009\u202f]\d{3}){1,6}(?:[.,]\d{1,9})?)(?=[ \t;]*(?:#|$))/;

interface Row {
  readonly place: Place;
  readonly asOneNumber: string | undefined;
  width: number;
  /** True if it ends in a separator, as a wrapped list does. */
  continues: boolean;
}

export class Bare {
  private readonly context: Context;
  private readonly list: List;
  /** How many columns the header names. */
  private readonly columns: number;
  private readonly firstRows: Row[] = [];
  private row: Row | undefined;
  private rows = 0;
  private listRows = 0;
  private sameWidth = true;
  private ambiguous: Row | undefined;
  /** The first word of the stated answer, after which no stone may come. */
  private tail: Token | undefined;
  private stated: Listing["stated"];

  constructor(context: Context, columns: number) {
    this.context = context;
    this.list = new List(context);
    this.columns = columns;
  }

  add(token: Token): void {
    const { kind } = token;
    if (
      kind === "word" &&
      !this.stated &&
      (answerIn(token) || INTRODUCES_ANSWER.includes(lettersOf(token)))
    ) {
      this.tail ??= token;
      this.stated = answerIn(token);
      return;
    }
    if (this.tail && kind === "sign") return;
    if (this.tail && kind === "number") throw notANumber(this.tail);
    if (kind === "open" || kind === "close") {
      throw notANumber(token, "there are numbers outside the brackets: put each river in its own.");
    }
    if (kind === "word" && token.text && this.columns > 1 && this.row)
      throw notANumber(token, tableOf(this.columns));
    if (kind === "newline") this.endRow();
    if (kind === "number") {
      this.row ??= {
        place: token,
        asOneNumber: ONE_NUMBER.exec(this.context.scanner.rest())?.[0],
        width: 0,
        continues: false,
      };
    }
    this.list.add(token);
  }

  end(): void {
    const { list, context } = this;
    if (this.tail && !this.stated) throw notANumber(this.tail);
    const { stones } = list;
    const [first] = this.firstRows as [Row];
    const [count, second] = stones as [number, number];
    const advice = `${count} looks like a count. If it is one, use --counted.`;
    const counted = looksCounted(stones) || (count > 0 && list.disorder?.stone === 1);
    const shape = this.shapeError(advice);
    if (shape) throw looksCounted(stones) ? new ReadError(`${shape.message} Or ${advice}`) : shape;
    const disorder = list.orderError(counted ? `the stones must ascend, and ${advice}` : undefined);
    if (disorder) throw disorder;
    if (first.width === 1 && count === stones.length - 1 && second - count > 1) {
      context.note(`read the first number, ${count}, as a stone: if it is a count, use --counted.`);
    }
    context.emit({ stones, line: first.place.line, stated: this.stated });
  }

  private endRow(): void {
    const { row, list } = this;
    if (!row) return;
    row.width = list.width;
    row.continues = list.separators === 1;
    if (this.rows++ < 2) this.firstRows.push(row);
    this.sameWidth &&= row.width === this.firstRows[0]!.width;
    if (row.asOneNumber !== undefined) this.ambiguous ??= row;
    else if (row.width > 1) this.listRows++;
    this.row = undefined;
  }

  private shapeError(countAdvice: string): ReadError | undefined {
    const [first, second] = this.firstRows;
    if (!first || !second) return undefined;
    const { width, place, continues } = first;
    const { ambiguous, list } = this;
    const { stones } = list;
    const restarts = () =>
      stones.filter((at, stone) => at <= stones[stone - 1]!).length >= this.rows - 1;
    if (
      width > 1 &&
      (width === this.columns || (this.sameWidth && ((width === 2 && !continues) || restarts())))
    ) {
      const also = ambiguous ? " Write numbers with no thousands separator or decimal comma." : "";
      return new ReadError(tableOf(width) + also, place);
    }
    if (ambiguous && this.listRows === 0) {
      const cause = `${quote(ambiguous.asOneNumber!)} could be several stones, or one with a thousands separator or a decimal comma: write one plain number per line.`;
      return new ReadError(cause, ambiguous.place);
    }
    if (width === 1 && second.width > 1 && !continues && stones[0]! > 0) {
      const advice = looksCounted(stones) ? "" : ` Or ${countAdvice}`;
      return new ReadError(
        `${stones[0]} stands alone before a list: if it is a stone, join it to the list.${advice}`,
        place,
      );
    }
    return undefined;
  }
}

function tableOf(columns: number): string {
  return `this looks like a table of ${columns} columns: keep only the positions, or put each river in [brackets].`;
}
