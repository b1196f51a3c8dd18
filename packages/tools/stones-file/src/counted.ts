// The contest form: a count and then the stones, repeated, perhaps after a number of cases. Both
// readings run side by side, and rivers are held back until only one of them still fits.
import { MAX_STONES } from "@frog-jump/core-types";
import { type Place, ReadError } from "./error.js";
import { type Context, disorderError, type Listing, tooMany } from "./list.js";
import { checkComment, notANumber, toPosition } from "./number.js";
import type { Token } from "./token.js";

class Reading {
  readonly rivers: Listing[] = [];
  /** The number of cases: undefined until it is read, and Infinity if there is none. */
  private cases: { readonly count: number; readonly place?: Place } | undefined;
  private done = 0;
  private open:
    | { readonly count: number; readonly place: Place; readonly stones: number[] }
    | undefined;

  constructor(withCases: boolean) {
    if (!withCases) this.cases = { count: Infinity };
  }

  add(value: number, place: Place): void {
    const { open, cases } = this;
    if (!open) {
      if (this.done === cases?.count)
        throw new ReadError(`the number of cases is ${cases.count}, and more follows them.`, place);
      if (value < 1) throw new ReadError(`a count is at least 1, and this is ${value}.`, place);
      if (cases && value > MAX_STONES) throw tooMany(place);
      if (cases) this.open = { count: value, place, stones: [] };
      else this.cases = { count: value, place };
      return;
    }
    const { stones, count } = open;
    if (value <= stones.at(-1)!) {
      throw disorderError(
        stones.at(-1)!,
        value,
        place,
        `the stones must ascend: check them, and the count of ${count}.`,
      );
    }
    if (stones.push(value) < count) return;
    this.rivers.push({ stones, line: open.place.line });
    this.open = undefined;
    this.done++;
  }

  end(): void {
    const { open, cases, done } = this;
    if (open)
      throw new ReadError(
        `the count is ${open.count} and there are ${open.stones.length}.`,
        open.place,
      );
    if (cases?.place && done < cases.count) {
      throw new ReadError(
        `the number of cases is ${cases.count} and there are ${done}.`,
        cases.place,
      );
    }
  }
}

export class Counted {
  private readonly context: Context;
  private readings = [new Reading(false), new Reading(true)];

  constructor(context: Context) {
    this.context = context;
  }

  add(token: Token): void {
    const { kind } = token;
    if (kind === "number") {
      const value = toPosition(token);
      this.step((reading) => reading.add(value, token));
    } else if (kind === "comment") checkComment(token, true, true);
    else if (kind !== "newline" && kind !== "separator" && token.text) throw notANumber(token);
  }

  end(): void {
    this.step((reading) => reading.end());
    if (this.readings.length === 1) return;
    throw new ReadError(
      "the first number fits both as a count of stones and as a number of cases: put each river in [brackets].",
    );
  }

  /** Drops each reading that the step does not fit. If none is left, the first one's fault stands. */
  private step(step: (reading: Reading) => void): void {
    let fault: unknown;
    this.readings = this.readings.filter((reading) => {
      try {
        step(reading);
        return true;
      } catch (error) {
        fault ??= error;
        return false;
      }
    });
    const [only, other] = this.readings;
    if (!only) throw fault;
    if (!other) for (const river of only.rivers.splice(0)) this.context.emit(river);
  }
}

/** True if the counts add up in either reading, whatever the order of the stones. */
export function looksCounted(numbers: number[]): boolean {
  return [0, 1].some((start) => {
    let at = start;
    let cases = 0;
    for (; numbers[at]! > 0; cases++) at += numbers[at]! + 1;
    return at === numbers.length && cases > 0 && (start === 0 || cases === numbers[0]);
  });
}
