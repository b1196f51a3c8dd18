import type { Solver } from "@frog-jump/core-types";
import fc from "fast-check";

const FIXED_SEED = 403;

/**
 * Runs a property with a fixed seed. `FUZZ=N` makes it N times longer, with a fresh seed;
 * `FUZZ_SEED` and `FUZZ_PATH` replay a failure.
 */
export function fuzz<T extends unknown[]>(
  solver: Solver,
  name: string,
  runs: number,
  property: fc.IProperty<T>,
): void {
  const { FUZZ, FUZZ_SEED, FUZZ_PATH } = process.env;
  const times = Number(FUZZ || 1);
  if (!(times >= 1)) throw new Error(`FUZZ is "${FUZZ}": set it to a number, such as 100.`);
  const details = fc.check(property, {
    numRuns: Math.ceil(runs * times),
    seed: Number(FUZZ_SEED || (FUZZ ? Math.floor(Math.random() * 2 ** 31) : FIXED_SEED)),
    path: FUZZ_PATH ?? "",
  });
  if (!details.failed) return;
  const [river, ...rest] = details.counterexample ?? [];
  const lines = [
    `Shrunk river: ${JSON.stringify(river)}${rest.length > 0 ? ` with ${rest}` : ""}`,
    `Replay: FUZZ_SEED=${details.seed} FUZZ_PATH=${details.counterexamplePath} pnpm test packages/${solver.name} -t "${name}"`,
  ];
  throw new Error(lines.join("\n"), { cause: details.errorInstance });
}
