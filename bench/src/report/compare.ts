// Before and after, for each cell: against a git ref in the same run, or against a saved run.
import { median } from "simple-statistics";
import { type Cell, olderName, type Results, type TimedCell } from "../results.js";
import { isTimed } from "./analysis.js";
import { duration, prose, range, riverName, textTable, times } from "./format.js";
import { holdsOne, type Ratio, ratio, unpairedRatio } from "./ratio.js";

/** Between two runs, a machine's speed alone changes by this much, and often more. */
const LEAST_DRIFT = 1.25;

const HEADER = ["river", "solver", "before", "after", "time", "interval", "verdict"];

/** A row for each cell that raced its older self. */
export function duels({ cells }: Results, ref: string): string[][] {
  const rows = cells.flatMap((cell) => {
    const old = match(cells, cell, olderName(cell.solver, ref));
    return old ? [row(old, cell, ratio, isSteady)] : [];
  });
  return [HEADER, ...rows];
}

/** What changed from `before` to `after`, for each cell that has the same solver and stones. */
export function comparison(before: Results, after: Results): string {
  const rows = after.cells.flatMap((cell) => {
    const old = match(before.cells, cell, cell.solver);
    return old ? [row(old, cell, acrossRuns, () => true)] : [];
  });

  const unchanged = rows.filter((row) => row.at(-1) === "no change").length;
  const unmatched = after.cells.length - rows.length;
  const notes = [
    `Compared with ${before.commit ?? before.date}: no change in ${unchanged} of ${rows.length} cells.`,
    "This comparison is unpaired, so a change in the machine's speed reads as one in the code. To tell small changes, use --against.",
  ];
  if (unmatched > 0)
    notes.push(`${unmatched} more have no saved cell with the same solver and stones.`);
  if (before.cpu !== after.cpu || before.node !== after.node) {
    notes.push(
      `The saved run was on Node ${before.node}, ${before.cpu}: that alone changes times.`,
    );
  }
  return [...(rows.length > 0 ? [textTable([HEADER, ...rows], 2, 18)] : []), prose(notes)].join(
    "\n\n",
  );
}

function match(cells: Cell[], { river, digest }: Cell, solver: string): Cell | undefined {
  return cells.find((old) => old.solver === solver && old.river === river && old.digest === digest);
}

/** An interval that holds 1 shows that nothing changed only if it is narrow. */
function isSteady(change?: Ratio): boolean {
  return change !== undefined && change.low >= 0.87 && change.high <= 1.15;
}

function acrossRuns(now: TimedCell, old: TimedCell): Ratio {
  const { median, low, high } = unpairedRatio(rounds(now), rounds(old));
  return {
    median,
    low: Math.min(low, median / LEAST_DRIFT),
    high: Math.max(high, median * LEAST_DRIFT),
  };
}

/** In format 1, `medianMs` is the best round, so the rounds themselves are compared. */
function rounds({ roundsMs, medianMs }: TimedCell): number[] {
  return roundsMs.length > 0 ? roundsMs : [medianMs];
}

function row(
  old: Cell,
  now: Cell,
  compare: (now: TimedCell, old: TimedCell) => Ratio,
  steady: (change?: Ratio) => boolean,
): string[] {
  const show = (cell: Cell) => (isTimed(cell) ? duration(median(rounds(cell))) : cell.status);
  const start = [riverName(now), now.solver, show(old), show(now)];
  const unchanged = (change?: Ratio) => (steady(change) ? "no change" : "inconclusive");
  if (!isTimed(old) || !isTimed(now)) {
    return [...start, "", "", old.status === now.status ? unchanged() : `now ${now.status}`];
  }
  const change = compare(now, old);
  const verdict = holdsOne(change) ? unchanged(change) : change.median > 1 ? "slower" : "faster";
  return [...start, times(change.median), range(change), verdict];
}
