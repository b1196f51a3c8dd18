// Settles a text's format once, by the first line that shows it, and hands the text to that format's parser.
import { Block, type Format, type Listing } from "./block.js";
import { Blocks } from "./blocks.js";
import { ReadError } from "./error.js";
import { Counted } from "./formats/counted.js";
import { headerIn, riverColumn } from "./formats/header.js";
import { Json, jsonIn } from "./formats/json.js";
import { Lines } from "./formats/lines.js";
import { Plain } from "./formats/plain.js";
import { Table } from "./formats/table.js";
import { noSuchField } from "./names.js";
import { Cleaner } from "./text/clean.js";
import { isRowOfNumbers, LineScanner } from "./text/lists.js";

const MOST_WORDS = 100_000;

export interface ReadOptions {
  /** Each river is a count and then its stones. */
  readonly counted?: boolean;
  /** The name of the column, member or label that holds the rivers. By default, any name for stones. */
  readonly field?: string;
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
  private readonly cleaner = new Cleaner();
  /** JSON or a table, which takes the text as it was saved. */
  private asSaved: Format | undefined;
  /** Any other format, which takes it cleaned. */
  private asCleaned: Format | undefined;
  /** The cleaned blocks that the format has not yet had, since none of them showed it. */
  private readonly waiting: Block[] = [];
  private words = 0;
  private rivers = 0;

  constructor(options: ReadOptions) {
    this.options = options;
    if (options.counted) this.asCleaned = new Counted(options.note);
  }

  read(piece: string): Generator<Listing> {
    return this.counting(() => this.take(this.blocks.add(piece)));
  }

  *end(): Generator<Listing> {
    yield* this.counting(() => this.take(this.blocks.take()));
    yield* this.counting(() => this.finish());
    if (this.rivers === 0)
      throw new ReadError("there are no stones: it has no list of numbers.").as("NO_STONES");
  }

  private *counting(rivers: () => Iterable<Listing>): Generator<Listing> {
    try {
      for (const river of rivers()) {
        this.rivers++;
        yield river;
      }
    } catch (error) {
      throw error instanceof ReadError && this.rivers > 0 ? error.inRiver(this.rivers + 1) : error;
    }
  }

  private *take(saved: Block | undefined): Iterable<Listing> {
    if (!saved) return;
    const { counted, field } = this.options;
    if (counted && field !== undefined) throw noSuchField(field, []);
    if (!this.asCleaned) this.asSaved ??= jsonOrTable(saved, field);
    if (this.asSaved) return yield* this.asSaved.read(saved);

    const block = this.cleaner.clean(saved);
    this.asCleaned ??= this.linesOrPlain(block);
    if (!this.asCleaned) return this.hold(block);
    for (const each of [...this.waiting.splice(0), block]) yield* this.asCleaned.read(each);
  }

  private *finish(): Iterable<Listing> {
    if (this.asSaved) return yield* this.asSaved.end();
    this.cleaner.end();
    // If no line has shown the format, it can only be stones after a label.
    const format = this.asCleaned ?? this.plain();
    for (const block of this.waiting) yield* format.read(block);
    yield* format.end();
  }

  private linesOrPlain(block: Block): Format | undefined {
    for (const { text, lists } of new LineScanner().scan(block)) {
      if (lists.length > 0) return new Lines(this.options.field);
      if (isRowOfNumbers(text)) return this.plain();
    }
    return undefined;
  }

  private plain(): Plain {
    const { typed, field, note = () => {} } = this.options;
    return new Plain(field, typed ? undefined : note);
  }

  private hold(block: Block): void {
    this.words += block.code.match(/(?<![\d.])\p{L}+/gu)?.length ?? 0;
    if (this.words > MOST_WORDS)
      throw new ReadError(`there are no stones in the first ${MOST_WORDS} words.`);
    if (block.code.trim()) this.waiting.push(block);
  }
}

/** Either may have a title above it. */
function jsonOrTable(block: Block, field: string | undefined): Format | undefined {
  const json = jsonIn(block);
  const header = headerIn(block, field, json);
  if (header) {
    const column = riverColumn(header, field, block.placeOf(header.at).line);
    // With other rivers above it, a table of rivers is only some of the lines with lists.
    if (column.holds === "stones" || isTitle(block, header.at)) return new Table(header, column);
  }
  return json !== undefined && isTitle(block, json) ? new Json(json, field) : undefined;
}

function isTitle({ text }: Block, end: number): boolean {
  const { code } = new Cleaner().clean(new Block(text.slice(0, end), 1));
  return !/[[{]/.test(code) && !code.split("\n").some(isRowOfNumbers);
}
