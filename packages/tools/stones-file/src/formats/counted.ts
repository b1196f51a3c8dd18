// With --counted, each river is a count and then its stones, and a number of rivers may come first.
// A true or false after a river's stones is its answer.
//
// Both readings, with and without that number, are followed until only one of them fits.
import { MAX_STONES } from "@frog-jump/core-types";
import type { Block, Format, Listing } from "../block.js";
import { readCells, type Sink } from "../cells.js";
import { ambiguous, type Place, ReadError, tooMany } from "../error.js";
import { List } from "../list.js";

/** The lines of a title: they start with no number, and with no spreadsheet's error. */
const TITLE = /^(?:[ \t]*(?:[^\d\s#"+-].*)?\n)*/;

export class Counted implements Format, Sink {
  private readings = [new Reading(false), new Reading(true)];
  private hasStarted = false;

  *read(block: Block): Iterable<Listing> {
    const from = this.hasStarted ? 0 : TITLE.exec(block.code)![0].length;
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
    if (fault) fault.message += ` Check them, and the count of ${count}.`;
    if (fault || list.stones.length < count) return fault;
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
