// With --counted, each river is a count and then its stones, and a number of rivers may come first.
// A true or false after a river's stones is its answer.
//
// Both readings, with and without that number, are followed until only one of them fits.
import { MAX_STONES } from "@frog-jump/core-types";
import { Block, type Format, type Listing } from "../block.js";
import { readCells, type Sink } from "../cells.js";
import { ambiguous, type Place, quote, ReadError, tooMany } from "../error.js";
import { List } from "../list.js";
import { kindOf } from "../names.js";
import { rankOf } from "../text/answers.js";
import { blanks } from "../text/comments.js";

/** The lines of a title: they start with no number, and with no spreadsheet's error. */
const TITLE = /^(?:[ \t]*(?:[^\d\s#"+-].*)?\n)*/;
/** In a title, these could be a count or stones: `n = 4`, `Case 1 3 0 1 5`. */
const MAY_BE_DATA = /(?:(?<!\d)[:=]|:\s)\s*-?\d+(?:[\s,;]|$)|\d(?:[\s,;]+-?\d+){2}/;
/** Words before an answer, or on a line of their own. */
const LABEL = /^[ \t]*(\p{L}[\p{L} ]*?)[ :=]*(?=(?:\b(?:true|false))?[ \t]*$)/gimu;

export class Counted implements Format, Sink {
  private readings = [new Reading(false), new Reading(true)];
  private hasStarted = false;

  private readonly note: ((text: string) => void) | undefined;

  constructor(note?: (text: string) => void) {
    this.note = note;
  }

  *read(saved: Block): Iterable<Listing> {
    const from = this.hasStarted ? 0 : this.endOfTitle(saved);
    const block = withoutLabels(saved);
    try {
      readCells(block, from, block.code.length, this);
    } catch (error) {
      if (this.readings.length === 1) yield* this.readings[0]!.rivers;
      throw error;
    }
    // The latest river waits, since its answer may be in the next block.
    const [{ rivers }] = this.readings as [Reading];
    if (this.readings.length === 1) yield* rivers.splice(0, rivers.length - 1);
  }

  answer(crossable: boolean, block: Block, at: number): void {
    this.follow((reading) => reading.answer(crossable, block.placeOf(at)));
  }

  add(number: number, block: Block, at: number): void {
    this.hasStarted = true;
    this.follow((reading) => reading.add(number, block, at));
  }

  *end(): Iterable<Listing> {
    if (this.readings.length === 1) yield* this.readings[0]!.rivers.splice(0);
    this.follow((reading) => reading.end());
    if (this.readings.length === 1 || !this.hasStarted) return yield* this.readings[0]!.rivers;
    throw ambiguous(
      "the first number",
      ["a count of stones", "a number of cases"],
      "put each river in [ ]",
    );
  }

  /** No number in a title is dropped in silence. */
  private endOfTitle({ code, firstLine }: Block): number {
    const [title] = TITLE.exec(code)!;
    for (const [at, text] of title.split("\n").entries()) {
      const line = firstLine + at;
      if (MAY_BE_DATA.test(text.slice(0, 400))) {
        const remedy = 'leave only the numbers on this line, or put "# " before it';
        const readings: [string, string] = ["a title", "a count or stones"];
        throw ambiguous(quote(text.trim()), readings, remedy, { line });
      }
      if (/\d/.test(text))
        this.note?.(`skipped as a heading: ${quote(text.trim())} on line ${line}.`);
    }
    return title.length;
  }

  /** Drops a reading that fails, unless it is the last. Of two that fail together, the first is reported. */
  private follow(step: (reading: Reading) => ReadError | undefined): void {
    const [first, second] = this.readings as [Reading, Reading?];
    const fault = step(first);
    const secondFits = second !== undefined && step(second) === undefined;
    if (second && !secondFits) this.readings = [first];
    if (!fault) return;
    if (!secondFits) throw fault;
    this.readings = [second];
  }
}

/** With blanks in place of such labels as `Input:` and `Output:`. */
function withoutLabels(block: Block): Block {
  if (!/[a-z]/i.test(block.code)) return block;
  const code = block.code.replace(LABEL, (label, words) =>
    rankOf(words) !== undefined || kindOf(words) ? blanks(label) : label,
  );
  return new Block(block.text, block.firstLine, code);
}

class Reading {
  /** Those that are complete, and not yet handed on. */
  readonly rivers: Listing[] = [];
  private wantsCases: boolean;
  private cases?: { readonly count: number; readonly place: Place };
  private open?: { readonly count: number; readonly place: Place; readonly list: List };
  private done = 0;

  constructor(hasCases: boolean) {
    this.wantsCases = hasCases;
  }

  add(number: number, block: Block, at: number): ReadError | undefined {
    if (!this.open) return this.begin(number, block.placeOf(at));
    const { count, place, list } = this.open;
    const fault = list.push(number)?.(block.placeOf(at));
    if (fault)
      return new ReadError(`${fault.why} Check them, and the count of ${count}.`, fault.place);
    if (list.stones.length < count) return undefined;
    this.rivers.push({ stones: list.stones, line: place.line });
    this.open = undefined;
    this.done++;
    return undefined;
  }

  answer(crossable: boolean, place: Place): ReadError | undefined {
    const latest = this.rivers.at(-1);
    if (this.open || !latest || latest.stated)
      return new ReadError("an answer must follow a river's last stone: check the count.", place);
    this.rivers[this.rivers.length - 1] = { ...latest, stated: { crossable, line: place.line } };
    return undefined;
  }

  end(): ReadError | undefined {
    const { open, cases, done } = this;
    if (open)
      return new ReadError(
        `the count is ${open.count} and there are ${open.list.stones.length}.`,
        open.place,
      );
    if (!cases || cases.count === done) return undefined;
    return new ReadError(
      `the number of cases is ${cases.count} and there are ${done}.`,
      cases.place,
    );
  }

  private begin(count: number, place: Place): ReadError | undefined {
    if (this.done === this.cases?.count)
      return new ReadError(`the number of cases is ${this.done}, and more follows them.`, place);
    if (count < 1) return new ReadError(`a count is at least 1, and this is ${count}.`, place);
    if (count > MAX_STONES) return tooMany(place);
    if (this.wantsCases) this.cases = { count, place };
    else this.open = { count, place, list: new List() };
    this.wantsCases = false;
    return undefined;
  }
}
