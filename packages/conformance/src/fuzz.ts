import { FIXED_SEED } from "@frog-jump/oracle";
import fc from "fast-check";

/** Drawn once, so that a check that is run again meets the same rivers. */
const FRESH_SEED = Math.floor(Math.random() * 2 ** 31);

/**
 * Runs a property with a fixed seed. `FUZZ=N` makes it N times longer, with a fresh seed;
 * `FUZZ_SEED` and `FUZZ_PATH` replay a failure.
 */
export function fuzz<T extends unknown[]>(
  name: string,
  runs: number,
  property: fc.IProperty<T>,
): void {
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
  const inPowerShell = (setting: string) => `$env:${setting};`;
  const prefix = process.platform === "win32" ? settings.map(inPowerShell) : settings;
  const { message, cause } = details.errorInstance as Error;
  throw new Error(`${message}\nReplay: ${prefix.join(" ")} npx vitest run -t "${name}"`, { cause });
}
