// In lines with lists, each list of numbers in brackets is a river. A river comes out when the next one
// does, or at the end, since until then a later line may give its answer.
import type { Block, Format, Listing } from "../block.js";
import { columnOfRows, quote, ReadError } from "../error.js";
import { List } from "../list.js";
import { isWanted, noSuchField } from "../names.js";
import { Ballot, votesOn } from "../text/answers.js";
import { formOf, namesIn } from "../text/forms.js";
import { Labels } from "../text/labels.js";
import { CLOSERS, isRowOfNumbers, LIST, type Line, LineScanner, type Span } from "../text/lists.js";

const FORMS =
  'Write a river in [ ]: alone on its line, after a label such as "stones =", or with its one true or false. If the line is no river, put "# " before it.';

/** A name and then a list. If the line has no form, it may only need to be named as the river. */
const LABELLED = new RegExp(`\\w\\s*(?:[:=]|<-)\\s*${LIST}[\\s,;]*$`);

export class Lines implements Format {
  private readonly field: string | undefined;
  private readonly labels: Labels;
  private readonly scanner = new LineScanner();
  private readonly ballot = new Ballot();
  /** The river that waits for its answer. */
  private open: Listing | undefined;
  private hasRivers = false;
  /** If an answer stands above the first river, none on a line of its own can be told to belong to one. */
  private answersLead = false;
  /** The first rivers, for as long as each is one stone in an outer list, and so may be a row of one river. */
  private rows: Listing[] | undefined = [];
  /** The line of the bracket that the text starts with, or 0. */
  private outermost: number | undefined;

  constructor(field?: string) {
    this.field = field;
    this.labels = new Labels(field);
  }

  /** A block's rivers come out together, since a later label may show that the earlier lists are none. */
  *read(block: Block): Iterable<Listing> {
    const rivers: Listing[] = [];
    try {
      for (const line of this.scanner.scan(block)) {
        this.outermost ??= /^\s*[[{]/.test(line.text) ? line.line : 0;
        const found = line.lists.length > 0 ? this.riversOn(block, line) : this.listen(line);
        for (const river of found) rivers.push(river);
      }
    } catch (error) {
      if (!(error instanceof ReadError && error.code === "WHICH_NAME"))
        yield* [...rivers, ...this.close()];
      throw error;
    }
    yield* rivers;
  }

  *end(): Iterable<Listing> {
    yield* this.close();
    const { rows = [], outermost, field } = this;
    if (field !== undefined && !this.hasRivers) throw noSuchField(field, this.labels.all);
    if (rows.length > 1) throw columnOfRows({ line: rows[0]!.line });
    yield* rows;
    if (outermost && this.scanner.depth > 0)
      throw new ReadError("this line's bracket is never closed.", { line: outermost });
  }

  private *riversOn(block: Block, line: Line): Iterable<Listing> {
    const { text, lists } = line;
    const openers = lists.map(({ from }) => block.code[from]).join("");
    const names = this.labels.namesOn(line);
    const place = { line: line.line };
    if (this.labels.excludes(names)) return this.labels.meet(names, place);
    const isNamed = names.some((name) => isWanted(name, this.field));
    const form = text === LIST && openers === "[" ? "alone" : formOf(line, openers, isNamed);
    if (!form) {
      const why = `it is not clear that the list on this line is a river. ${FORMS}`;
      const fault = new ReadError(why, block.placeOf(lists[0]!.from));
      throw LABELLED.test(text) ? fault.as("WHICH_NAME") : fault;
    }
    // What stands before the list in a test or a row is no label.
    if (form !== "test" && form !== "cell" && form !== "printed") this.labels.meet(names, place);
    for (const list of lists) {
      yield* this.close();
      if (this.rows && !(list.isSingle && list.isNested)) {
        yield* this.rows;
        this.rows = undefined;
      }
      this.open = { line: block.placeOf(list.from).line, stones: stonesIn(block, list) };
    }
    this.hasRivers = true;
    if (lists.length === 1) this.ballot.open(line);
    else yield* this.close();
  }

  /** A line with no list may hold an answer. What looks like a river or a test must not be passed over. */
  private *listen(heard: Line): Iterable<Listing> {
    const { text, remark, line } = heard;
    this.labels.pass(heard);
    if (/^\s*\[\s*\][\s,\]]*$/.test(text))
      throw new ReadError("there are no stones in this list.", { line });
    const [, label] =
      /^([^:=]*[:=])[\s\d,;-]*\d[\s,;]+-?\d+[\s,;]*$/.exec(text.slice(0, 400)) ?? [];
    if (isRowOfNumbers(text) || (label && !this.labels.excludes(namesIn(label)))) {
      const why = `${quote(text.trim())} is outside the list: put its numbers in [ ], or "# " before it.`;
      throw new ReadError(why, { line });
    }
    if (/assert|expect\(|\.to[A-Z]/.test(text) && votesOn(heard).length > 0)
      throw new ReadError(`this test has no list on its line. ${FORMS}`, { line });
    // What follows a river that was commented out is about that one.
    if (!text.trim() && /[[{]\s*-?\d+\s*,/.test(remark)) yield* this.close();
    if (this.answersLead) return;
    this.ballot.hear(text.trim() || remark, line);
    if (!this.hasRivers && this.ballot.stated) this.answersLead = true;
  }

  private close(): Listing[] {
    const { open } = this;
    const river = open && { stones: open.stones, line: open.line, stated: this.ballot.stated };
    this.open = undefined;
    this.ballot.clear();
    if (!river) return [];
    if (!this.rows) return [river];
    this.rows.push(river);
    return [];
  }
}

function stonesIn(block: Block, { from, to }: Span): number[] {
  const { code } = block;
  const closer = CLOSERS[code[from]!];
  if (code[to] === closer) return new List().read(block, from + 1, to).stones;
  const instead = to < code.length ? `, before ${quote(code[to]!)}` : "";
  throw new ReadError(`this list has no closing ${closer}${instead}.`, block.placeOf(from));
}
