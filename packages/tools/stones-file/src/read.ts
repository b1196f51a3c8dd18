import { readBare } from "./bare.js";
import { readBrackets } from "./brackets.js";
import { choose } from "./choose.js";
import { Comments } from "./comments.js";
import { readCounted } from "./counted.js";
import { ReadError } from "./error.js";
import { skipHeadings } from "./headings.js";
import { List, type Listing } from "./list.js";
import type { Found } from "./pair.js";
import { Report } from "./report.js";
import { readTable } from "./table.js";
import { readText, type Source } from "./text.js";
import { Tokens } from "./tokens.js";
import { visible } from "./visible.js";

export interface ReadOptions {
  /** Read the contest form: a count and then the stones. */
  readonly counted?: boolean;
  /** Is told what the reader assumed. Show this to the user. */
  note(text: string): void;
}

/** More lone stones than this are not the set-up of a solution. */
const MOST_SLIGHT = 16;

/** The rivers of a file, a stream or a command line, as they are read. Throws `ReadError` at the first bad one. */
export async function* readRivers(
  source: Source | { readonly typed: string },
  { counted, note }: ReadOptions,
): AsyncGenerator<Listing> {
  const typed = typeof source === "object" && "typed" in source;
  const pieces = visible(typed ? [source.typed] : readText(source), !typed);
  let comments = new Comments();
  const tokens = new Tokens(pieces, (comment) => comments.add(comment));
  const report = new Report(note);
  /** What the text has, in case it has no stones. */
  let contents = "";

  async function* outsideComments(): AsyncGenerator<Found> {
    const form = counted ? ({ is: "bare" } as const) : await choose(tokens);
    if (form.is === "table") return yield await readTable(tokens.textFrom(form.header), form, note);
    if (form.is === "brackets") {
      contents = "brackets with no list of numbers in them";
      return yield* readBrackets(tokens, report, { start: form.start, isComments: false });
    }
    const { first, skipped, columns } = await skipHeadings(tokens, typed);
    contents = skipped.join(", ");
    if (first && contents) note(`skipped as a heading: ${contents}.`);
    if (first && counted) yield* readCounted(tokens, first);
    else if (first) yield await readBare(tokens, first, columns, new List(note));
  }

  function inComments(): AsyncGenerator<Found> {
    const text = visible([comments.text()], false);
    comments = new Comments();
    report.announce();
    const inner = new Tokens(text, (comment) => comments.add(comment));
    return readBrackets(inner, report, { start: 0, isComments: true });
  }

  /** The first of these that has any: the text's rivers, the comments', its slight ones, its last resorts. */
  async function* rivers(): AsyncGenerator<Listing> {
    const slight: Found[] = [];
    for await (const river of outsideComments()) {
      if (river.slight && report.rivers === 0 && slight.push(river) <= MOST_SLIGHT) continue;
      if (slight.length > 0) yield* slight.splice(0).filter((held) => held !== river);
      yield river;
    }
    if (report.rivers === 0 && !counted && (slight.length === 0 || comments.holdLists))
      yield* inComments();
    if (report.rivers === 0) yield* slight.splice(0);
    if (report.rivers === 0) yield* report.passed.takeLastResorts();
    for (const { line } of slight) report.passed.add({ line, numbers: 1, what: "one stone" });
    report.passed.addAll(comments.passed);
  }

  try {
    for await (const river of rivers()) {
      report.add(river);
      yield river;
    }
  } catch (error) {
    if (error instanceof ReadError && report.rivers > 0)
      error.message = `river ${report.rivers + 1}, ${error.message}`;
    throw error;
  } finally {
    await pieces.return();
  }
  if (report.rivers > 0) return report.end();
  const [passed] = report.passed.few;
  const only = passed ? `${passed.what}, on line ${passed.line}` : contents;
  throw new ReadError(`there are no stones: ${only ? `found only ${only}` : "it is empty"}.`);
}
