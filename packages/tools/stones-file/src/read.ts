import { readBare } from "./bare.js";
import { readBrackets } from "./brackets.js";
import { choose } from "./choose.js";
import { Comments } from "./comments.js";
import { readCounted } from "./counted.js";
import { ReadError } from "./error.js";
import { skipHeadings } from "./headings.js";
import { List, type Listing } from "./list.js";
import { Report } from "./report.js";
import { readText, type Source } from "./text.js";
import { Tokens } from "./tokens.js";
import { visible } from "./visible.js";

export interface ReadOptions {
  /** Read the contest form: a count and then the stones. */
  readonly counted?: boolean;
  /** Is told what the reader assumed. Show this to the user. */
  note(text: string): void;
}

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
  let count = 0;
  let headings = "";

  async function* rivers(): AsyncGenerator<Listing> {
    const choice = counted ? "bare" : await choose(tokens);
    if (choice === "bare") {
      const { first, skipped, columns } = await skipHeadings(tokens, typed);
      headings = skipped.join(", ");
      if (first && headings) note(`skipped as a heading: ${headings}.`);
      if (first && counted) yield* readCounted(tokens, first);
      else if (first) yield await readBare(tokens, first, columns, new List(note));
    } else yield* readBrackets(tokens, report, choice, true);
    if (count === 0 && !counted) {
      const text = visible([comments.text()], false);
      comments = new Comments();
      report.scanned = true;
      yield* readBrackets(new Tokens(text, (comment) => comments.add(comment)), report, 0, false);
    }
    for (const passed of comments.passed.few) report.passed.add(passed);
    report.passed.size += comments.passed.size - comments.passed.few.length;
  }

  try {
    for await (const river of rivers()) {
      count++;
      report.rivers.add({ line: river.line, numbers: 0 });
      yield river;
    }
  } catch (error) {
    if (error instanceof ReadError && count > 0)
      error.message = `river ${count + 1}, ${error.message}`;
    throw error;
  } finally {
    await pieces.return();
  }
  if (count > 0) return report.end();
  const [passed] = report.passed.few;
  const only = passed ? `${passed.what}, on line ${passed.line}` : headings;
  throw new ReadError(`there are no stones: ${only ? `found only ${only}` : "it is empty"}.`);
}
