import { mean } from "simple-statistics";
import type { Cell, TimedCell } from "../results.js";
import { eligible, fastest, groupBy, isTimed } from "./analysis.js";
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

  if (worst.some(({ solver }) => solver === "auto")) {
    lines.push(
      "Pick auto by default. It probes from both banks and then runs bitset-dp, so it has the same worst case as bitset-dp, on the families that resist both banks.",
    );
  }
  if (worst.length > 0) {
    const best = fastest(worst);
    lines.push(
      `Best worst case: ${names(best)}, at most ${duration(best[0]!.medianMs)} (${riverName(best[0]!)}).`,
    );
  }
  if (new Set(largest.map(riverName)).size > 1)
    lines.push(`Worst cases: ${worstCases(cells, largest)}.`);
  if (easy.length > 0) {
    const best = fastest(easy.map(overall));
    const rivers = easy[0]!.map(riverName);
    const where = rivers.length > 6 ? `${rivers.length} rivers` : rivers.join(", ");
    lines.push(
      `Best on easy, crossable rivers: ${names(best)}, a geometric mean of ${duration(best[0]!.medianMs)} (${where}).`,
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

/** For each solver, the first river that it failed on, or else its slowest. */
function worstCases(cells: Cell[], largest: TimedCell[]): string {
  const describe = (own: TimedCell[]) => {
    const slowest = most(own, "medianMs");
    const { solver } = slowest;
    const failed = cells.find(
      (cell) => cell.solver === solver && !isTimed(cell) && cell.status !== "skipped",
    );
    return `${solver} ${failed?.status ?? duration(slowest.medianMs)} (${riverName(failed ?? slowest)})`;
  };
  return groupBy(largest, ({ solver }) => solver)
    .map(describe)
    .join(", ");
}

/** One solver's cells as one, by geometric means. */
function overall(own: TimedCell[]) {
  const rounds = Math.min(...own.map(({ roundsMs }) => roundsMs.length));
  const spreads = own.flatMap(({ spread }) => spread ?? []);
  return {
    solver: own[0]!.solver,
    medianMs: meanOf(own.map(({ medianMs }) => medianMs)),
    roundsMs: Array.from({ length: rounds }, (_, round) =>
      meanOf(own.map(({ roundsMs }) => roundsMs[round]!)),
    ),
    spread: spreads.length > 0 ? mean(spreads) : undefined,
  };
}

/** By logarithms, since a product of hundreds of times would underflow. */
function meanOf(times: number[]): number {
  return Math.exp(mean(times.map(Math.log)));
}

/** The cells of each solver that finished every one of these rivers. */
function finishers(cells: TimedCell[]): TimedCell[][] {
  const rivers = new Set(cells.map(riverName)).size;
  return groupBy(cells, ({ solver }) => solver).filter((own) => own.length === rivers);
}

function most(cells: TimedCell[], field: "medianMs" | "peakBytes"): TimedCell {
  return cells.reduce((a, b) => ((b[field] ?? 0) > (a[field] ?? 0) ? b : a));
}

function names(entries: { solver: string }[]): string {
  const list = new Intl.ListFormat("en").format(entries.map(({ solver }) => solver));
  return entries.length > 1 ? `a tie between ${list}` : list;
}
