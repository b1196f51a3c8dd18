import { geometricMean, mean } from "simple-statistics";
import type { Cell, TimedCell } from "../results.js";
import { fastest, groupBy, isTimed } from "./analysis.js";
import { duration, megabytes, riverName } from "./format.js";

/** Peaks this close are a tie: compiled code alone moves them as much. */
const MEMORY_TIE = 2 * 2 ** 20;

/** Which solver to pick, judged on the largest size of each river that any solver finished. */
export function advice(cells: Cell[]): string[] {
  const liars = cells.filter(({ status }) => status === "wrong").map(({ solver }) => solver);
  const timed = cells.filter(isTimed).filter(({ solver }) => !liars.includes(solver));
  const largest = timed.filter(
    (cell) => !timed.some(({ river, size }) => river === cell.river && size > cell.size),
  );
  const all = finishers(largest);
  const easy = finishers(largest.filter(({ crossable }) => crossable));
  const lines: string[] = [];

  if (all.length > 0) {
    const worst = fastest(all.map((own) => most(own, "medianMs")));
    lines.push(
      `Best worst case: ${names(worst)}, at most ${duration(worst[0]!.medianMs)} (${riverName(worst[0]!)}).`,
    );
  }
  if (easy.length > 0) {
    const best = fastest(
      easy.map((own) => ({
        solver: own[0]!.solver,
        medianMs: geometricMean(own.map(({ medianMs }) => medianMs)),
        spread: mean(own.map(({ spread }) => spread)),
      })),
    );
    const rivers = easy[0]!.map(riverName).join(", ");
    lines.push(
      `Best on easy, crossable rivers: ${names(best)}, a geometric mean of ${duration(best[0]!.medianMs)} (${rivers}).`,
    );
  }
  if (all.length > 0) {
    const peaks = all
      .map((own) => most(own, "peakBytes"))
      .sort((a, b) => a.peakBytes - b.peakBytes);
    const { peakBytes } = peaks[0]!;
    const least = peaks.filter((cell) => cell.peakBytes <= peakBytes + MEMORY_TIE);
    lines.push(`Least memory: ${names(least)}, with a peak of ${megabytes(peakBytes)}.`);
  }
  return lines;
}

/** The cells of each solver that finished every one of these rivers. */
function finishers(cells: TimedCell[]): TimedCell[][] {
  const rivers = new Set(cells.map(riverName)).size;
  return groupBy(cells, ({ solver }) => solver).filter((own) => own.length === rivers);
}

function most(cells: TimedCell[], field: "medianMs" | "peakBytes"): TimedCell {
  return cells.reduce((a, b) => (b[field] > a[field] ? b : a));
}

function names(entries: { solver: string }[]): string {
  const list = new Intl.ListFormat("en").format(entries.map(({ solver }) => solver));
  return entries.length > 1 ? `a tie between ${list}` : list;
}
