import { linearRegression, median } from "simple-statistics";
import type { Cell, TimedCell } from "../results.js";
import { PLAIN } from "../solvers.js";
import { riverName } from "./format.js";

export function isTimed(cell: Cell | undefined): cell is TimedCell {
  return cell?.status === "ok";
}

/** The solvers that gave a wrong answer on any river. They cannot win. */
export function disqualified(cells: Cell[]): Set<string> {
  return new Set(cells.filter(({ status }) => status === "wrong").map(({ solver }) => solver));
}

/** The faster plain solution on a river. If neither finished: one that timed out, or else any. */
export function bestPlain(river: Cell[]): Cell | undefined {
  const ms = (cell: Cell) => (isTimed(cell) ? cell.medianMs : Number.MAX_VALUE);
  const isLate = ({ status }: Cell) => Number(status === "timeout");
  const plain = river.filter(({ solver }) => PLAIN.includes(solver));
  return plain.sort((a, b) => ms(a) - ms(b) || isLate(b) - isLate(a))[0];
}

/** The items in groups with equal keys, in order of first appearance. */
export function groupBy<T>(items: readonly T[], key: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return [...groups.values()];
}

/**
 * The cells with their times taken from the rounds in which every solver on the river ran. Close
 * solvers run further rounds, in which the machine may have been slower or faster.
 */
export function onSharedRounds(cells: Cell[]): Cell[] {
  return groupBy(cells, riverName).flatMap((river) => {
    const shared = Math.min(...river.filter(isTimed).map(({ roundsMs }) => roundsMs.length));
    return river.map((cell) =>
      isTimed(cell) && cell.roundsMs.length > shared
        ? { ...cell, medianMs: median(cell.roundsMs.slice(0, shared)) }
        : cell,
    );
  });
}

/** The exponent e of the best fit of time = c * size^e, given three sizes or more. */
export function growth(points: { size: number; medianMs: number }[]): number | undefined {
  if (points.length < 3) return undefined;
  return linearRegression(points.map(({ size, medianMs }) => [Math.log(size), Math.log(medianMs)]))
    .m;
}

export function most(cells: TimedCell[], field: "medianMs" | "peakBytes"): TimedCell {
  return cells.reduce((a, b) => ((b[field] ?? 0) > (a[field] ?? 0) ? b : a));
}
