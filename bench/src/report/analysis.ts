import { linearRegression } from "simple-statistics";
import type { Cell, TimedCell } from "../results.js";
import { BASELINE } from "../solvers.js";

/** Times this close are a tie, however small their spreads. */
const TIE = 0.05;

export function isTimed(cell: Cell | undefined): cell is TimedCell {
  return cell?.status === "ok";
}

/** The items in groups with equal keys, in order of first appearance. */
export function groupBy<T>(items: readonly T[], key: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(key(item), [...(groups.get(key(item)) ?? []), item]);
  return [...groups.values()];
}

/** The entries that no other beats by more than both their spreads, fastest first. */
export function fastest<T extends { medianMs: number; spread: number }>(entries: T[]): T[] {
  const beats = (a: T, b: T) => a.medianMs * (1 + Math.max(TIE, a.spread + b.spread)) < b.medianMs;
  return entries
    .filter((entry) => !entries.some((other) => beats(other, entry)))
    .sort((a, b) => a.medianMs - b.medianMs);
}

/** The probe's time when the machine was least busy. */
export function quietestProbe(cells: Cell[]): number {
  return Math.min(...cells.filter(isTimed).map(({ probeMs }) => probeMs));
}

/** How many times faster than the baseline a cell is, among the cells of its river. */
export function speedUp(cell: TimedCell, river: Cell[]): number | undefined {
  const baseline = river.find(({ solver }) => solver === BASELINE);
  return isTimed(baseline) ? baseline.medianMs / cell.medianMs : undefined;
}

/** The exponent e of the best fit of time = c * size^e, given three sizes or more. */
export function growth(points: { size: number; medianMs: number }[]): number | undefined {
  if (points.length < 3) return undefined;
  return linearRegression(points.map(({ size, medianMs }) => [Math.log(size), Math.log(medianMs)]))
    .m;
}
