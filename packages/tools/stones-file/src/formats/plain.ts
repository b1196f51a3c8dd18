// Anything else is one plain list, perhaps under a title or after a label: on one line, a stone to a
// line, or on lines that end with a comma. Its answer may follow it.
import type { Block, Format, Listing } from "../block.js";
import { ambiguous, type Place, quote, ReadError } from "../error.js";
import { DisorderError, List } from "../list.js";
import { Ballot } from "../text/answers.js";
import { LIST } from "../text/lists.js";
import { Titles } from "../text/titles.js";

const BULLET = /^\s*[-*+•] +/;
const ONLY_DIGITS = /^\d+$/;
const ONE_NUMBER = /^[\s,;"]*[-+]?\d/;
const TWO_NUMBERS = /^[\s,;"]*[-+]?\d[\d.]*"?[\s,;]+"?[-+]?\d/;
const EMPTY_ROW = /^[\s,;"]*$/;
/** One comma or semicolon at the end. More are a spreadsheet's empty cells. */
const GOES_ON = /[^\s,;] *[,;] *$/;
/** What stands after the last stone of a line, if the line ends with an answer. */
const ANSWER_BESIDE = /(?<=\d)(?=[\s,;][^\d]*\b(?:true|false)\W*$)/i;

interface Row {
  readonly size: number;
  readonly goesOn: boolean;
  readonly hasBullet: boolean;
}

export class Plain implements Format {
  private readonly list = new List();
  private readonly titles: Titles;
  private readonly ballot = new Ballot();
  /** The first stone's place, and whether it is bare and alone on its line, as a count would be. */
  private first?: { readonly place: Place; readonly mayCount: boolean };
  private last?: Row;
  /** The first line of the answer. No stone may follow it. */
  private answer?: { readonly text: string; readonly place: Place };

  /** With no `note` to tell of a title, there may be none. */
  constructor(field: string | undefined, note?: (text: string) => void) {
    this.titles = new Titles(field, note);
  }

  read(block: Block): Listing[] {
    for (let from = 0, to = 0; from < block.code.length; from = to + 1) {
      to = block.endOfLine(from);
      const text = block.code.slice(from, to);
      if (this.last && !this.answer && ONLY_DIGITS.test(text)) this.readRow(block, from, to, false);
      else if (!EMPTY_ROW.test(text)) this.readLine(block, from, text.trimEnd());
    }
    return [];
  }

  end(): Listing[] {
    const { stones } = this.list;
    if (!this.first) throw this.titles.noStones();
    const { place, mayCount } = this.first;
    if (mayCount && stones[0] === stones.length - 1 && stones.length > 1)
      throw mayBeCount(stones[0], place);
    this.titles.check(stones[0]!);
    return [{ stones, line: place.line, stated: this.ballot.stated }];
  }

  private readLine(block: Block, from: number, text: string): void {
    const start = this.first ? 0 : this.titles.startOfStones(block, from, text);
    if (start === undefined) return;
    const place = block.placeOf(from);
    if (this.first && this.ballot.hear(text, place.line)) {
      this.answer ??= { text: text.trim(), place };
      return;
    }
    if (this.answer)
      throw new ReadError(
        `${quote(this.answer.text)} is not a number, and more follows it.`,
        this.answer.place,
      );

    const bullet = BULLET.exec(text)?.[0].length ?? 0;
    const tail = Math.max(text.length - 80, 0);
    const beside = text.slice(tail).search(ANSWER_BESIDE);
    const end = beside < 0 ? text.length : tail + beside;
    this.readRow(block, from + Math.max(start, bullet), from + end, bullet > 0, start > 0);
    const remark = block.remarkOn(from, block.endOfLine(from));
    this.ballot.open({ text: LIST + text.slice(end), remark, line: place.line });
    if (beside >= 0) this.answer = { text: text.slice(end).trim(), place };
  }

  private readRow(
    block: Block,
    from: number,
    to: number,
    hasBullet: boolean,
    hasLabel = false,
  ): void {
    const { list, last } = this;
    const before = list.stones.length;
    const text = block.code.slice(from, to);
    if (last && last.hasBullet !== hasBullet)
      throw new ReadError(
        "only some of the lines have a bullet: give all of them one, or none.",
        block.placeOf(from),
      );
    if (last && !last.goesOn && (last.size > 1 ? ONE_NUMBER : TWO_NUMBERS).test(text))
      throw this.secondRow(text, block.placeOf(from));
    try {
      list.read(block, from, to);
    } catch (error) {
      if (error instanceof ReadError && this.titles.mayHeadTable) throw error.as("MAY_BE_TABLE");
      if (!(error instanceof DisorderError)) throw error;
      const next = block.code
        .slice(to, to + 80)
        .trimStart()
        .split("\n")[0]!;
      const isTable = !last && !GOES_ON.test(text.slice(-40)) && TWO_NUMBERS.test(next);
      const fault = isTable ? twoRows(block.placeOf(from)) : error;
      // Sorting would turn a count into a stone.
      const mayCount = list.stones.length < 3 && list.stones[0]! > 0;
      throw mayCount && !(isTable && this.titles.hasAny) ? fault.as("MAY_BE_COUNT") : fault;
    }
    const size = list.stones.length - before;
    const goesOn = GOES_ON.test(text.slice(-40));
    this.last = { size, goesOn, hasBullet };
    this.ballot.clear();
    this.first ??= {
      place: block.placeOf(from),
      mayCount: size === 1 && !hasBullet && !hasLabel && !goesOn && !this.titles.nameStones,
    };
  }

  /** The error for a line of several numbers, or after one. */
  private secondRow(text: string, place: Place): ReadError {
    const { stones } = this.list;
    if (this.last!.size > 1) return twoRows(place);
    if (stones.length <= 2 && stones[0]! > 0) return mayBeCount(stones[0]!, this.first!.place);
    if (!/^[\s"]*-?\d+(?:(?:[, ]\d{3})+|,\d+)[\s"]*$/.test(text)) return twoRows(place);
    const one = "one number with a thousands separator or a decimal comma";
    return ambiguous(
      quote(text.trim()),
      ["several stones", one],
      "write plain whole numbers",
      place,
    );
  }
}

function twoRows(place: Place): ReadError {
  return ambiguous(
    "these lines",
    ["one river", "several rivers or the rows of a table"],
    "put each river in [ ], with no thousands separator or decimal comma",
    place,
  ).as("MAY_BE_TABLE");
}

function mayBeCount(first: number, place: Place): ReadError {
  const remedy = "if it is a stone, put the stones in [ ]";
  return ambiguous(`${first}`, ["the first stone", "a count"], remedy, place).as("MAY_BE_COUNT");
}
