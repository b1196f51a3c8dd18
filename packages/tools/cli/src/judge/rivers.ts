// The rivers that a solution is given: ours, or the user's.
import { solve } from "@frog-jump/bitset-dp";
import { FRAGILE, fragileRivers, oracle, plainTrials, type Trial } from "@frog-jump/oracle";
import { openInput } from "@frog-jump/stones-file";
import type { Options } from "./options.js";

/** The time that the fragile rivers may take, on average. A slower solution is spared the last ones. */
const MS_PER_FRAGILE = 40;
/** The oracle keeps every state, so on a longer river a sweep stands in for it. */
const ORACLE_STONES = 10_000;

export interface Rivers extends Iterable<Trial> {
  /** In words, for a pass. */
  readonly tried: string;
  /** How many of them are still to come, or were cut off by the clock. */
  readonly left: number;
}

/** Returns what gives each solution its rivers. They are made once, as the first solution needs them. */
export function ours({ limits, thorough }: Options): () => Rivers {
  const count = thorough ? FRAGILE.thorough : FRAGILE.usual;
  const plain = remembered(plainTrials(limits));
  const fragile = remembered(fragileRivers(count));
  return () => {
    let left = count;
    return {
      get tried() {
        return `small, named and random rivers, the families, and ${count - left} fragile rivers`;
      },
      get left() {
        return left;
      },
      *[Symbol.iterator]() {
        yield* plain();
        const due = performance.now() + MS_PER_FRAGILE * count;
        for (const trial of fragile()) {
          if (performance.now() > due) return;
          left--;
          yield trial;
        }
      },
    };
  };
}

function remembered(source: Iterator<Trial>): () => Generator<Trial> {
  const made: Trial[] = [];
  return function* () {
    yield* made;
    for (let step = source.next(); !step.done; step = source.next()) {
      made.push(step.value);
      yield step.value;
    }
  };
}

export async function theirs(file: string, counted?: boolean): Promise<() => Rivers> {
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
  return () => Object.assign(trials, { tried: `the rivers of ${input.name}`, left: 0 });
}
