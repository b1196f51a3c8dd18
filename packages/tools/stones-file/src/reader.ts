// Settles a text's format once, by the first line that shows it, and hands the text to that format's parser.
import { Block, type Format, type Listing } from "./block.js";
import { Blocks } from "./blocks.js";
import { uncommented } from "./comments.js";
import { ReadError, TooLargeError } from "./error.js";
import { Counted } from "./formats/counted.js";
import { Json, jsonIn } from "./formats/json.js";
import { Lists } from "./formats/lists.js";
import { Plain } from "./formats/plain.js";
import { headerIn, Table } from "./formats/table.js";
import { isRowOfNumbers, Lines } from "./text/lines.js";

const MOST_WORDS = 100_000;
/** The characters that are kept, in case all the rivers are in comments. */
const MOST_IN_COMMENTS = 2 ** 22;

export interface ReadOptions {
  /** Each river is a count and then its stones. */
  readonly counted?: boolean;
  /** True for a command line, where a stray word is no title. */
  readonly typed?: boolean;
  /** Is told of a title that was skipped. */
  note?(text: string): void;
}

/**
 * The rivers of a whole text. Throws `ReadError` at the first bad one.
 *
 * @example [...readRivers("[0,1,3] true")]; // [{ stones: [0, 1, 3], line: 1, stated: { crossable: true, line: 1 } }]
 */
export function* readRivers(text: string, options: ReadOptions = {}): Generator<Listing> {
  const reader = new Reader(options);
  yield* reader.read(text);
  yield* reader.end();
}

/** The same for a text that comes in pieces. */
export class Reader {
  private readonly options: ReadOptions;
  private readonly blocks = new Blocks();
  private format: Format | undefined;
  /** What has come before the format showed, less the blocks that are only comments. */
  private readonly head: Block[] = [];
  private withComments: string | undefined = "";
  private words = 0;
  private rivers = 0;

  constructor(options: ReadOptions) {
    this.options = options;
    this.format = options.counted ? new Counted() : undefined;
  }

  read(piece: string): Generator<Listing> {
    return this.counting(() => this.take(this.blocks.add(piece)));
  }

  *end(): Generator<Listing> {
    yield* this.counting(() => this.take(this.blocks.end()));
    yield* this.counting(() => this.format?.end() ?? this.lastResort());
    if (this.rivers === 0) throw new ReadError("there are no stones: it has no list of numbers.");
  }

  private *counting(rivers: () => Iterable<Listing>): Generator<Listing> {
    try {
      for (const river of rivers()) {
        this.rivers++;
        yield river;
      }
    } catch (error) {
      if (error instanceof ReadError && this.rivers > 0)
        error.message = `river ${this.rivers + 1}, ${error.message}`;
      throw error;
    }
  }

  private *take(block: Block | undefined): Iterable<Listing> {
    if (!block) return;
    this.format ??= this.formatOf(block);
    if (!this.format) return this.hold(block);
    // For JSON and a table, all that came before is a title.
    if (this.format instanceof Lists || this.format instanceof Plain)
      for (const earlier of this.head.splice(0)) yield* this.format.read(earlier);
    yield* this.format.read(block);
  }

  private formatOf(block: Block): Format | undefined {
    const [json = Infinity, header] = [jsonIn(block), headerIn(block)];
    const first = Math.min(json, header?.at ?? Infinity);
    for (const { at, text, rivers } of first > 0 ? new Lines().of(block) : []) {
      if (at >= first) break;
      if (rivers.length > 0 && !header) return new Lists();
      if (isRowOfNumbers(text) && !header) return this.plain();
    }
    if (first === Infinity) return undefined;
    return first === json ? new Json(json) : new Table(header!);
  }

  private plain(): Plain {
    const { typed, note = () => {} } = this.options;
    return new Plain(typed ? undefined : note);
  }

  private hold(block: Block): void {
    this.words += block.code.match(/(?<![\d.])\p{L}+/gu)?.length ?? 0;
    if (this.words > MOST_WORDS)
      throw new ReadError(`there are no stones in the first ${MOST_WORDS} words.`);
    if (block.code.trim()) this.head.push(block);
    const isKept =
      this.withComments !== undefined &&
      this.withComments.length + block.text.length <= MOST_IN_COMMENTS;
    this.withComments = isKept ? this.withComments + block.text : undefined;
  }

  /** No line has shown the format. It is stones after a label, if it ends so, or else lists in comments. */
  private *lastResort(): Iterable<Listing> {
    const text = uncommented(this.withComments ?? "");
    const comments = new Block(text, text, 1);
    const endsInStones = /\d[\s,;]+-?\d+[\s,;]*(?:[^\d]*(?:true|false)\s*)?$/i.test(
      this.head.at(-1)?.code.trimEnd().slice(-80) ?? "",
    );
    const inComments =
      !endsInStones && [...new Lines().of(comments)].some(({ rivers }) => rivers.length > 0);
    if (!endsInStones && this.withComments === undefined)
      throw new TooLargeError(
        `it has no stones outside comments, and is past the limit of ${MOST_IN_COMMENTS} characters for those.`,
      );
    const format = inComments ? new Lists() : this.plain();
    for (const block of inComments ? [comments] : this.head) yield* format.read(block);
    yield* format.end();
  }
}
