// The rivers that a solution is given: ours, or the user's.
import { solve } from "@frog-jump/bitset-dp";
import { FRAGILE, fragileRivers, oracle, plainTrials, type Trial } from "@frog-jump/judge";
import { openInput } from "@frog-jump/stones-file";
import type { Options } from "./options.js";

/** For each thousand fragile rivers, after which a slow solution is spared the rest. */
const SECONDS = 40;
/** The oracle keeps every state, so on a longer river a sweep stands in for it. */
const ORACLE_STONES = 10_000;

export interface Rivers extends Iterable<Trial> {
  /** In words, for a pass. */
  readonly tried: string;
  /** How many of them are still to come, or were cut off by the clock. */
  readonly left: number;
}

export function ours({ limits, thorough }: Options): Rivers {
  const count = thorough ? FRAGILE.thorough : FRAGILE.usual;
  let left = count;
  return {
    get tried() {
      return `small, named and random rivers, the families, and ${count - left} fragile rivers`;
    },
    get left() {
      return left;
    },
    *[Symbol.iterator]() {
      yield* plainTrials(limits);
      const due = performance.now() + SECONDS * count;
      for (const trial of fragileRivers(count)) {
        if (performance.now() > due) return;
        left--;
        yield trial;
      }
    },
  };
}

export async function theirs(file: string, counted?: boolean): Promise<Rivers> {
  const input = openInput("frog-jump", file, counted);
  const trials: Trial[] = [];
  for await (const { stones, line, stated } of input.rivers) {
    const name = `river ${trials.length + 1}, line ${line}`;
    const truth = stones.length <= ORACLE_STONES ? oracle(stones) : solve(stones);
    if (stated && stated.crossable !== truth.crossable)
      input.note(
        `${name}: the stated answer is ${stated.crossable}, but it is ${truth.crossable}.`,
      );
    trials.push({ name, stones, truth });
  }
  return Object.assign(trials, { tried: `the rivers of ${input.name}`, left: 0 });
}
