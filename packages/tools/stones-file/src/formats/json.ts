// In JSON or JSON Lines, each list of numbers is a river, and each string is read as text. A record with
// a member such as `stones` has only that, and a member such as `expected` is its one river's answer.
//
// JSON.parse would round a number and forget its line. So each flat list, and each string that may hold
// one, is swapped for a token before it is called, and is then read from the text itself.
import { Block, type Format, type Listing, type Stated } from "../block.js";
import { cleaned } from "../blocks.js";
import { Comments } from "../comments.js";
import { MOST_NESTED, quote, ReadError, tooDeep } from "../error.js";
import { plainLine } from "../quick.js";
import { bestOf, RANK, rankOf, type Vote } from "../text/answers.js";
import {
  columnOfRows,
  type Found,
  listingOf,
  RIVER_KEYS,
  readList,
  refused,
  sizeOfList,
} from "../text/found.js";
import { riversInText } from "./lists.js";

const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/.source;
/** A record, or a list of words, at the start of a line. */
const START = new RegExp(
  `^[ \\t]*(?:\\[\\s*){0,${MOST_NESTED}}(?:\\{\\s*${STRING}\\s*:|\\[\\s*"(?![\\s\\d.e+-]*"))`,
  "m",
);
/** A string; a flat list that does not start with a word; a bracket; Python's words; a last comma. */
const PART = new RegExp(
  `${STRING}|\\[(?!\\s*"(?![\\s\\d.e+-]*"))[^[\\]{}]*\\]|[[\\]{}]|(?<![\\d.])[A-Za-z]+|,(?=\\s*[\\]}])`,
  "g",
);
const ANSWERS = new Map([true, false].map((answer) => [`${answer}`, answer]));
const WORDS = /^(?:true|false|null|none|nan)$/i;
/** Starts a token, and cannot be in the text. The token's index follows. */
const TOKEN = "\ue000";

interface Token {
  readonly block: Block;
  readonly from: number;
  readonly to: number;
}

/** The offset at which a block starts to be JSON, if it has only a title before that. */
export function jsonIn({ code }: Block): number | undefined {
  const at = code.search(START);
  return at >= 0 && !/[[{]/.test(code.slice(0, at)) ? at : undefined;
}

export class Json implements Format {
  private from: number;
  /** The value that is being read: its text with tokens, and where it began. */
  private skeleton = "";
  private tokens: Token[] = [];
  private start: Token | undefined;
  private depth = 0;

  constructor(from: number) {
    this.from = from;
  }

  *read(block: Block): Iterable<Listing> {
    const { code } = block;
    let done = this.from;
    this.from = 0;
    while (true) {
      const quick = !this.start && code[done] === "\n" && plainLine(block, done + 1, "}");
      if (quick) {
        const { stones, line, value, end } = quick;
        yield { stones, line, stated: statedIn(value, line) };
        done = end;
        continue;
      }
      PART.lastIndex = done;
      const match = PART.exec(code);
      const from = match?.index ?? code.length;
      const between = code.slice(done, from);
      if (this.start) this.skeleton += between;
      else checkBetweenValues(between, block, done);
      if (!match) return;
      done = PART.lastIndex;
      const token = { block, from, to: done };
      this.start ??= token;
      this.skeleton += this.swap(match[0], token);
      if (this.depth > 0) continue;
      for (const river of this.parse()) yield listingOf(river);
    }
  }

  end(): Listing[] {
    if (this.start)
      throw fault(this.start, "this JSON is cut short: a closing bracket is missing.");
    return [];
  }

  private swap(part: string, token: Token): string {
    const first = part[0]!;
    if (first === '"' || (first === "[" && part.length > 1)) {
      if (first === '"' && !/[[{(]/.test(part)) return part;
      return `"${TOKEN}${this.tokens.push(token) - 1}"`;
    }
    if (first === ",") return "";
    if (first === "]" || first === "}") this.depth--;
    else if (first === "[" || first === "{") this.depth++;
    else if (WORDS.test(part)) return /^n/i.test(part) ? "null" : part.toLowerCase();
    else throw fault(token, `${quote(part)} is not JSON: correct it, or put it in quotes.`);
    if (this.depth > MOST_NESTED) throw tooDeep(token.block.placeOf(token.from));
    return part;
  }

  private parse(): Found[] {
    const { skeleton, tokens, start } = this;
    [this.skeleton, this.tokens, this.start, this.depth] = ["", [], undefined, 0];
    let value: unknown;
    try {
      value = JSON.parse(skeleton);
    } catch (error) {
      const why = (error as Error).message.replace(/(?: in JSON| after JSON|, [."]).*/s, "");
      throw fault(start!, `the JSON that starts here has a fault: ${why}.`);
    }
    if (Object(value) !== value && !skeleton.includes(TOKEN))
      throw fault(start!, `${quote(skeleton)} is outside the JSON before it.`);
    return riversIn(value, tokens, start!);
  }
}

function checkBetweenValues(text: string, block: Block, from: number): void {
  const at = text.search(/[^\s,]/);
  if (at < 0) return;
  const why = `${quote(text.slice(at).split("\n", 1)[0]!)} is outside the list: put it in brackets, or "# " before it.`;
  throw new ReadError(why, block.placeOf(from + at));
}

function fault({ block, from }: Token, why: string): ReadError {
  return new ReadError(why, block.placeOf(from));
}

function riversIn(value: unknown, tokens: Token[], start: Token): Found[] {
  if (typeof value === "string")
    return value[0] === TOKEN ? riversOf(tokens[Number(value.slice(1))]!) : [];
  if (typeof value !== "object" || value === null) return [];
  const within = (member: unknown) => riversIn(member, tokens, start);
  const refuse = (why: string) => [refused(fault(start, why))];
  const rivers = Array.isArray(value)
    ? riversInArray(value, within, refuse)
    : riversInRecord(value as Record<string, unknown>, within, refuse);
  const [only] = rivers;
  if (only && rivers.length === 1) only.stated = statedIn(value, only.line) ?? only.stated;
  return rivers;
}

type Walk<From> = (from: From) => Found[];

function riversInArray(array: unknown[], within: Walk<unknown>, refuse: Walk<string>): Found[] {
  if (array.filter((member) => typeof member === "number").length > 1)
    return refuse("a list here has both numbers and other things.");
  const rivers = array.flatMap(within);
  const areRows =
    array.every((member) => typeof member === "string") && rivers.every(({ size }) => size === 1);
  return areRows && rivers.length > 1 ? [refused(columnOfRows(rivers[0]!.line))] : rivers;
}

function riversInRecord(
  record: Record<string, unknown>,
  within: Walk<unknown>,
  refuse: Walk<string>,
): Found[] {
  const keys = Object.keys(record);
  const [key] = RIVER_KEYS.flatMap((name) => keys.filter((key) => key.toLowerCase() === name));
  if (key === undefined) return Object.values(record).flatMap(within);
  const own = within(record[key]);
  if (own.length > 0) return own;
  const others = /^stones$/i.test(key)
    ? []
    : keys.flatMap((other) => (other === key ? [] : within(record[other])));
  return others.length > 0 ? others : refuse(`${quote(key)} is not a list of numbers.`);
}

function statedIn(value: object, line: number): Stated | undefined {
  const votes: Vote[] = [];
  for (const key in value) {
    const member = (value as Record<string, unknown>)[key];
    const crossable =
      typeof member === "string" ? ANSWERS.get(member.trim().toLowerCase()) : member;
    if (typeof crossable !== "boolean") continue;
    const rank = Array.isArray(value) ? RANK.beside : rankOf(key);
    if (rank !== undefined) votes.push({ crossable, rank, line });
  }
  return bestOf(votes);
}

function riversOf(token: Token): Found[] {
  const { block, from, to } = token;
  const { line } = block.placeOf(from);
  const source = block.code.slice(from, to);
  if (source[0] === "[") {
    const size = sizeOfList(source.slice(1, -1));
    return size ? [{ line, size, read: () => readList(block, from + 1, to - 1) }] : [];
  }
  const rivers: Found[] = [];
  try {
    const text = cleaned(JSON.parse(source));
    for (const { stones, stated } of riversInText(
      new Block(new Comments().blank(text, 1), text, 1),
    ))
      rivers.push({
        line,
        size: stones.length,
        read: () => stones,
        stated: stated && { ...stated, line },
      });
  } catch (error) {
    const why = error instanceof ReadError ? error.why : "a character is wrongly escaped.";
    rivers.push(refused(fault(token, `in this string, ${why}`)));
  }
  return rivers;
}
