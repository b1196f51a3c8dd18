import { linearRegression, mean } from "simple-statistics";
import type { Cell, TimedCell } from "../results.js";
import { holdsOne, ratio, type Times } from "./ratio.js";

export function isTimed(cell: Cell | undefined): cell is TimedCell {
  return cell?.status === "ok";
}

/** The timed cells of solvers that gave no wrong answer on any river. Only these can win. */
export function eligible(cells: Cell[]): TimedCell[] {
  const liars = new Set(
    cells.filter(({ status }) => status === "wrong").map(({ solver }) => solver),
  );
  return cells.filter(isTimed).filter(({ solver }) => !liars.has(solver));
}

/** The items in groups with equal keys, in order of first appearance. */
export function groupBy<T>(items: readonly T[], key: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(key(item), [...(groups.get(key(item)) ?? []), item]);
  return [...groups.values()];
}

/** The fastest entry, and then those that tie with it. */
export function fastest<T extends Times & { medianMs: number }>(entries: T[]): T[] {
  const sorted = entries.toSorted((a, b) => a.medianMs - b.medianMs);
  // Matching rounds decide, since the medians may be over rounds in which the machine differed.
  const best = sorted.reduce((a, b) => (ratio(b, a).median < 1 ? b : a), sorted[0]!);
  const ties = sorted.filter((entry) => entry !== best && holdsOne(ratio(entry, best)));
  return best ? [best, ...ties] : [];
}

/** The exponent e of the best fit of time = c * size^e, given three sizes or more. */
export function growth(points: { size: number; medianMs: number }[]): number | undefined {
  if (points.length < 3) return undefined;
  return linearRegression(points.map(({ size, medianMs }) => [Math.log(size), Math.log(medianMs)]))
    .m;
}

/** By logarithms, since a product of hundreds of times would underflow. */
export function geometricMean(values: number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}

export function most(cells: TimedCell[], field: "medianMs" | "peakBytes"): TimedCell {
  return cells.reduce((a, b) => ((b[field] ?? 0) > (a[field] ?? 0) ? b : a));
}
