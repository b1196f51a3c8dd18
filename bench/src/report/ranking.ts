// The summary: a row for each solver, best first, and a row for each river.
import type { Cell, TimedCell } from "../results.js";
import { BASELINE } from "../solvers.js";
import { eligible, fastest, geometricMean, groupBy, isTimed, most } from "./analysis.js";
import { duration, megabytes, riverName, times } from "./format.js";
import { ratio } from "./ratio.js";

export function ranking(cells: Cell[]): string[][] {
  const rivers = groupBy(cells, riverName);
  const riverOf = (cell: Cell) => rivers.find((river) => river.includes(cell))!;
  const rows = groupBy(cells, ({ solver }) => solver).map((own) => {
    const timed = own.filter(isTimed);
    // A river that was skipped for every solver says nothing of any.
    const failed = own.filter(
      (cell) => !isTimed(cell) && riverOf(cell).some(({ status }) => status !== "skipped"),
    );
    const wrong = failed.find(({ status }) => status === "wrong");
    const behind = (cell: TimedCell) =>
      cell.medianMs /
      Math.min(
        ...riverOf(cell)
          .filter(isTimed)
          .map(({ medianMs }) => medianMs),
      );
    const speeds = timed.flatMap((cell) => {
      const textbook = riverOf(cell).find(({ solver }) => solver === BASELINE);
      return isTimed(textbook) ? [{ cell, speed: ratio(textbook, cell).median }] : [];
    });
    const order = [
      Number(Boolean(wrong)),
      failed.length,
      timed.length > 0 ? geometricMean(timed.map(behind)) : 0,
    ];
    return {
      order,
      row: [own[0]!.solver, ...figures(timed, speeds, wrong ?? failed[0], failed.length)],
    };
  });
  rows.sort((a, b) => a.order.map((value, at) => value - b.order[at]!).find(Boolean) ?? 0);
  return [["solver", "typical", "worst", "on", "slowest", "memory"], ...rows.map(({ row }) => row)];
}

/** A failure stands in place of the worst ratio and the slowest time, which it is worse than. */
function figures(
  timed: TimedCell[],
  speeds: { cell: Cell; speed: number }[],
  failure: Cell | undefined,
  failures: number,
): string[] {
  const [worst] = speeds.toSorted((a, b) => a.speed - b.speed);
  const typical = worst ? times(geometricMean(speeds.map(({ speed }) => speed))) : "-";
  const peak = timed.length > 0 ? most(timed, "peakBytes").peakBytes : null;
  const memory = peak === null ? "-" : megabytes(peak);
  if (failure)
    return [
      typical,
      failure.status.toUpperCase(),
      riverName(failure),
      `${failures} failed`,
      memory,
    ];
  const slowest = timed.length > 0 ? duration(most(timed, "medianMs").medianMs) : "-";
  const where = worst && worst.cell.solver !== BASELINE ? riverName(worst.cell) : "-";
  return [typical, worst ? times(worst.speed) : "-", where, slowest, memory];
}

/** Each river's fastest solver, or a tie, and its lead over the next. */
export function winners(cells: Cell[]): string[][] {
  const contenders = new Set<Cell>(eligible(cells));
  const rows = groupBy(cells, riverName).map((river) => {
    const field = river.filter(isTimed).filter((cell) => contenders.has(cell));
    const best = fastest(field);
    const [next] = fastest(field.filter((cell) => !best.includes(cell)));
    if (!best[0]) return [riverName(river[0]!), "none finished", "", ""];
    const names =
      best.length > 3 ? `${best.length} solvers` : best.map(({ solver }) => solver).join(", ");
    const lead = next ? `${times(ratio(next, best[0]).median)} ${next.solver}` : "";
    return [
      riverName(best[0]),
      best.length > 1 ? `tie: ${names}` : names,
      duration(best[0].medianMs),
      lead,
    ];
  });
  return [["river", "fastest", "time", "lead over"], ...rows];
}
