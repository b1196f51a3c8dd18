import { mean } from "simple-statistics";
import type { Cell, TimedCell } from "../results.js";
import { eligible, fastest, geometricMean, groupBy, most } from "./analysis.js";
import { duration, megabytes, riverName } from "./format.js";

/** Peaks this close are a tie: compiled code alone moves them as much. */
const MEMORY_TIE = 2 * 2 ** 20;

/** Which solver to pick, judged on the largest size of each river that any solver finished. */
export function advice(cells: Cell[]): string[] {
  const timed = eligible(cells);
  const largest = timed.filter(
    (cell) => !timed.some(({ river, size }) => river === cell.river && size > cell.size),
  );
  const all = finishers(largest);
  const easy = finishers(largest.filter(({ crossable }) => crossable));
  const worst = all.map((own) => most(own, "medianMs"));
  const lines: string[] = [];

  if (worst.length > 0) {
    // Of those that tie on their worst river, the pick is the one that is fastest over all of them.
    const tied = fastest(worst);
    const [pick] = fastest(
      all.filter((own) => tied.some((cell) => own.includes(cell))).map(overall),
    );
    const own = tied.find(({ solver }) => solver === pick!.solver)!;
    const tie = tied.length > 1 ? `, in ${names(tied)}` : "";
    lines.push(
      `Pick ${own.solver}: it has the best worst case${tie}, ${duration(own.medianMs)} on ${riverName(own)}.`,
    );
  }
  if (easy.length > 0) {
    const best = fastest(easy.map(overall));
    lines.push(
      `Fastest on crossable rivers: ${names(best)}, typically ${duration(best[0]!.medianMs)}.`,
    );
  }
  const peaks = all
    .map((own) => most(own, "peakBytes"))
    .flatMap(({ solver, peakBytes }) => (peakBytes === null ? [] : [{ solver, peakBytes }]))
    .sort((a, b) => a.peakBytes - b.peakBytes);
  if (peaks.length > 0) {
    const { peakBytes } = peaks[0]!;
    const least = peaks.filter((peak) => peak.peakBytes <= peakBytes + MEMORY_TIE);
    lines.push(`Least memory: ${names(least)}, with a peak of ${megabytes(peakBytes)}.`);
  }
  return lines;
}

/** One solver's cells as one, by geometric means. */
function overall(own: TimedCell[]) {
  const rounds = Math.min(...own.map(({ roundsMs }) => roundsMs.length));
  const spreads = own.flatMap(({ spread }) => spread ?? []);
  return {
    solver: own[0]!.solver,
    medianMs: geometricMean(own.map(({ medianMs }) => medianMs)),
    roundsMs: Array.from({ length: rounds }, (_, round) =>
      geometricMean(own.map(({ roundsMs }) => roundsMs[round]!)),
    ),
    spread: spreads.length > 0 ? mean(spreads) : undefined,
  };
}

/** The cells of each solver that finished every one of these rivers. */
function finishers(cells: TimedCell[]): TimedCell[][] {
  const rivers = new Set(cells.map(riverName)).size;
  return groupBy(cells, ({ solver }) => solver).filter((own) => own.length === rivers);
}

function names(entries: { solver: string }[]): string {
  const list = new Intl.ListFormat("en").format(entries.map(({ solver }) => solver));
  return entries.length > 1 ? `a tie between ${list}` : list;
}
