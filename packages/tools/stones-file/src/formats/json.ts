// JSON or JSON Lines. This cuts the text into values, and each goes to JSON.parse as it is.
import { type Block, breaksIn, type Format, type Listing } from "../block.js";
import { MOST_NESTED, quote, ReadError, tooDeep } from "../error.js";
import { STRING, Values } from "../json/values.js";

/** At the start of a line: a record, a list of words, or lists three deep. Other lists are read as lines. */
const START = new RegExp(
  `^[ \\t]*(?:(?:\\[\\s*){0,${MOST_NESTED}}(?:\\{\\s*${STRING}\\s*:|\\[\\s*"(?![\\s\\d.e+-]*"))|(?:\\[\\s*){3}-?\\d)`,
  "m",
);
const PART = new RegExp(`${STRING}|[[\\]{}]`, "g");
/** Blanks, commas, and lines that are comments or Markdown's fences. */
const BETWEEN_VALUES = /(?:[\s,\cZ]|(?:#|\/\/|```|~~~).*|\/\*[\s\S]*?\*\/)*/y;

const RULES =
  "JSON has no comments and no comma before a closing bracket, and its only words are true, false and null.";

/** The offset at which a block starts to be JSON, if it does. */
export function jsonIn({ text }: Block): number | undefined {
  const at = text.search(START);
  return at >= 0 ? at : undefined;
}

export class Json implements Format {
  private readonly values: Values;
  private from: number;
  /** The value that an earlier block began: its text so far, its first line, and its open brackets. */
  private held = "";
  private line = 0;
  private depth = 0;

  constructor(from: number, field: string | undefined) {
    this.values = new Values(field);
    this.from = from;
  }

  *read(block: Block): Iterable<Listing> {
    const { text } = block;
    let at = this.from;
    this.from = 0;
    while (at < text.length) {
      if (!this.held) {
        at = startOfValue(block, at);
        if (at === text.length) return;
        this.line = block.placeOf(at).line;
        // Most often a value is the rest of its line, and then there is no need to look for its end.
        const rest = text.slice(at, block.endOfLine(at));
        const value = rest.endsWith("}") ? parsedOrNot(rest) : undefined;
        if (value) {
          yield* this.values.riversIn(value, rest, this.line);
          at += rest.length + 1;
          continue;
        }
      }
      const end = this.endOfValue(block, at);
      this.held += text.slice(at, end);
      if (end === undefined) return;
      const source = this.held;
      this.held = "";
      yield* this.values.riversIn(parsed(source, this.line), source, this.line);
      at = end;
    }
  }

  end(): Listing[] {
    const { line } = this;
    if (this.held)
      throw new ReadError("this JSON is cut short: a closing bracket is missing.", { line });
    return this.values.end();
  }

  /** Undefined if the value goes on in the next block. */
  private endOfValue(block: Block, from: number): number | undefined {
    PART.lastIndex = from;
    for (let match = PART.exec(block.text); match; match = PART.exec(block.text)) {
      if ("[{".includes(match[0])) this.depth++;
      else if ("]}".includes(match[0])) this.depth--;
      if (this.depth > MOST_NESTED) throw tooDeep(block.placeOf(match.index));
      if (this.depth === 0) return PART.lastIndex;
    }
    return undefined;
  }
}

function startOfValue(block: Block, from: number): number {
  const { text } = block;
  if (text[from] === "{") return from;
  BETWEEN_VALUES.lastIndex = from;
  BETWEEN_VALUES.test(text);
  const at = BETWEEN_VALUES.lastIndex;
  if (at === text.length || "[{".includes(text[at]!)) return at;
  const stray = quote(text.slice(at, block.endOfLine(at)));
  const why = `${stray} is outside the list: put it in brackets, or "# " before it.`;
  throw new ReadError(why, block.placeOf(at));
}

function parsedOrNot(source: string): object | undefined {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

function parsed(source: string, line: number): object {
  try {
    return JSON.parse(source);
  } catch (error) {
    const [, why, position] = /^(.*?)(?: in JSON at position (\d+).*)?$/s.exec(
      (error as Error).message,
    )!;
    const linesBefore = breaksIn(source.slice(0, Number(position ?? 0)));
    throw new ReadError(`this JSON has a fault: ${why!.replace(/\s+/g, " ")}. ${RULES}`, {
      line: line + linesBefore,
    });
  }
}
