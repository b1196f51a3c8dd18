// Results of format 1. Its rounds did not run together: `medianMs` is the best of them, and `spread` is
// how far, as a fraction, that may be off. No other module knows this.
import { percent } from "@frog-jump/present";
import { z } from "zod";

export const FORMAT_1 = {
  version: 1,
  timing: { spread: z.number().nonnegative().optional() },
} as const;

/** It called times this close a tie, however small their spreads. */
const LEAST_SPREAD = 0.035;
/** About Student's t, for the rounds that are made here. */
const T = 2.3;
const NOTE = "These results are of format 1: each time is the best of its rounds, ± their spread.";

interface Saved {
  readonly formatVersion: number;
  readonly notes?: string[];
  readonly cells: { solver: string; medianMs?: number; spread?: number }[];
}

/**
 * The results as a report needs them. Each cell gets matching rounds that stand for its own figures:
 * all take its time, but for two, which are its solver's alone and lie either side by its spread.
 */
export function asReported<Results extends Saved>(results: Results): Results {
  if (results.formatVersion !== FORMAT_1.version) return results;
  const solvers = [...new Set(results.cells.map(({ solver }) => solver))];
  const length = 2 * Math.max(solvers.length, 4) + 1;
  const cells = results.cells.map((cell) => {
    const { solver, medianMs, spread = 0 } = cell;
    if (medianMs === undefined) return cell;
    const swing =
      (1 + Math.max(spread, LEAST_SPREAD)) ** (Math.sqrt((length * (length - 1)) / 2) / T);
    const roundsMs = Array<number>(length).fill(medianMs);
    roundsMs.splice(2 * solvers.indexOf(solver), 2, medianMs * swing, medianMs / swing);
    return { ...cell, roundsMs, afterTime: ` ±${percent(spread)}` };
  });
  return { ...results, cells, notes: [NOTE, ...(results.notes ?? [])] };
}
