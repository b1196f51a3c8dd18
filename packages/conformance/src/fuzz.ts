import { FIXED_SEED } from "@frog-jump/oracle";
import fc from "fast-check";

/** Drawn once, so that a check that is run again meets the same rivers. */
const FRESH_SEED = Math.floor(Math.random() * 2 ** 31);

export class FuzzFailure extends Error {
  /** The environment variables that lead straight to it, each as `NAME=value`. */
  readonly settings: string[];

  constructor({ message, cause }: Error, settings: string[]) {
    super(message, { cause });
    this.settings = settings;
  }
}

/**
 * Runs a property with a fixed seed. `FUZZ=N` makes it N times longer, with a fresh seed;
 * `FUZZ_SEED` and `FUZZ_PATH` replay a failure.
 */
export function fuzz<T extends unknown[]>(runs: number, property: fc.IProperty<T>): void {
  const { FUZZ, FUZZ_SEED, FUZZ_PATH } = process.env;
  const times = Number(FUZZ || 1);
  if (!(times >= 1)) throw new Error(`FUZZ is "${FUZZ}": set it to a number, such as 100.`);
  const details = fc.check(property, {
    numRuns: Math.ceil(runs * times),
    seed: Number(FUZZ_SEED || (FUZZ ? FRESH_SEED : FIXED_SEED)),
    path: FUZZ_PATH ?? "",
    // `verify` shrinks the river itself, which is quicker and goes further.
    endOnFailure: true,
  });
  if (!details.failed) return;
  const settings = [`FUZZ_SEED=${details.seed}`, `FUZZ_PATH=${details.counterexamplePath}`];
  throw new FuzzFailure(details.errorInstance as Error, settings);
}
