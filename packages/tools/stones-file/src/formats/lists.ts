// In a text with lists, each list of numbers in brackets is a river. Its answer is the true or false
// under Expected, else under Output, else the only one beside it, else the only one before the next river.
import { Block, type Format, type Listing } from "../block.js";
import { uncommented } from "../comments.js";
import { MOST_NESTED, quote, ReadError } from "../error.js";
import { plainLine } from "../quick.js";
import { columnOfRows, type Found, listingOf, refused } from "../text/found.js";
import { isRowOfNumbers, Lines, type TextLine } from "../text/lines.js";
import { Pairing } from "../text/pairing.js";

export class Lists implements Format {
  private readonly lines = new Lines();
  private readonly pairing = new Pairing();
  /** The first rivers, for as long as all may be the rows of one. */
  private rows: Found[] | undefined = [];
  /** The line of the bracket that the text starts with, or 0. */
  private outermost: number | undefined;

  *read(block: Block): Iterable<Listing> {
    let from = 0;
    // A list between two others, each alone on its line, has no answer to wait for.
    let quick = !this.rows && this.pairing.isAfterBareList && plainLine(block, 0, "]");
    while (quick) {
      const next = plainLine(block, quick.end + 1, "]");
      if (!next) break;
      if (from === 0) yield* this.pairing.end().map(listingOf);
      yield { stones: quick.stones, line: quick.line };
      from = quick.end + 1;
      quick = next;
    }
    for (const line of this.lines.of(block, from)) {
      this.outermost ??= /^\s*[[{]/.test(line.text) ? line.line : 0;
      const rivers = line.rivers.length > 0 ? line.rivers : faultsOf(line);
      for (const river of this.pairing.add(line, rivers)) yield* this.handOn(river);
    }
    // Nothing more can be read, so the fault is due.
    if (this.lines.depth > MOST_NESTED) yield* this.end();
  }

  *end(): Iterable<Listing> {
    for (const river of this.pairing.end()) yield* this.handOn(river);
    const { rows = [], outermost, lines } = this;
    if (rows.length > 1) throw columnOfRows(rows[0]!.line);
    yield* rows.map(listingOf);
    if (outermost && lines.depth > 0)
      throw new ReadError("this line's bracket is never closed.", { line: outermost, column: 1 });
  }

  private handOn(river: Found): Listing[] {
    if (!this.rows) return [listingOf(river)];
    this.rows.push(river);
    if (river.mayBeRow) return [];
    const { rows } = this;
    this.rows = undefined;
    return rows.map(listingOf);
  }
}

/** The rivers of a whole text that has only lists, or else those of its comments. */
export function* riversInText(block: Block): Iterable<Listing> {
  const hasRivers = [...new Lines().of(block)].some(({ rivers }) => rivers.length > 0);
  const text = hasRivers ? undefined : uncommented(block.text);
  const lists = new Lists();
  yield* lists.read(text === undefined ? block : new Block(text, text, 1));
  yield* lists.end();
}

/** What looks like stones, on a line with no river, must not be passed over. */
function faultsOf({ text, line }: TextLine): Found[] {
  const fault = (why: string) => [refused(new ReadError(why, { line, column: 1 }))];
  if (/^\s*\[\s*\][\s,\]]*$/.test(text)) return fault("there are no stones in this list.");
  if (!isRowOfNumbers(text)) return [];
  return fault(`${quote(text.trim())} is outside the list: put it in brackets, or "# " before it.`);
}
