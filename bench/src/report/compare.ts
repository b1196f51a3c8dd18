// Before and after, for each cell: against a git ref in the same run, or against a saved run.

import { duration, times } from "@frog-jump/present";
import { prose, textTable } from "@frog-jump/present/table";
import { median } from "simple-statistics";
import { type Cell, olderName, type Results, type TimedCell } from "../results.js";
import { isTimed } from "./analysis.js";
import { type Difference, difference } from "./contest.js";
import { range, riverName, statusOf, TWO_NAMES } from "./format.js";
import { holdsOne, pairedMs, type Ratio, ratio, unpairedRatio } from "./ratio.js";

/** Between two runs, a machine's speed alone changes by this much, and often more. */
const LEAST_DRIFT = 1.25;

/** A change that may be over a tenth is reported once it is surely over this. */
const LEAST_CHANGE = 1.05;

const VERDICTS: Record<Difference, string> = {
  slower: "slower",
  faster: "faster",
  level: "no change",
  noisy: "inconclusive",
};

interface Change {
  /** The later time. Over the earlier one's median, it gives the ratio. */
  readonly ms: number;
  readonly time: Ratio;
  readonly verdict: Difference;
}

const HEADER = ["river", "solver", "before", "after", "time", "interval", "verdict"];

/** A row for each cell that raced its older self. */
export function duels({ cells }: Results, ref: string): string[][] {
  const rows = cells.flatMap((cell) => {
    const old = match(cells, cell, olderName(cell.solver, ref));
    return old ? [row(old, cell, inOneRun)] : [];
  });
  return [HEADER, ...rows];
}

export function duelsKey(
  results: Results,
  { ref, commit }: NonNullable<Results["against"]>,
): string {
  const key = `Before is ${ref}, commit ${commit}. Time is the median of after over before in the same round, with its 95% interval. After is before times that.`;
  const isOpen = duels(results, ref).some((row) => row.at(-1) === VERDICTS.noisy);
  return isOpen ? `${key} More --rounds can settle a cell that is inconclusive.` : key;
}

/** What changed from `before` to `after`, for each cell that has the same solver and stones. */
export function comparison(before: Results, after: Results): string {
  const rows = after.cells.flatMap((cell) => {
    const old = match(before.cells, cell, cell.solver);
    return old ? [row(old, cell, acrossRuns)] : [];
  });

  const unchanged = rows.filter((row) => row.at(-1) === VERDICTS.level).length;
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
  return [
    ...(rows.length > 0 ? [textTable([HEADER, ...rows], { ...TWO_NAMES, widest: 18 })] : []),
    prose(notes),
  ].join("\n\n");
}

function match(cells: Cell[], { river, digest }: Cell, solver: string): Cell | undefined {
  return cells.find((old) => old.solver === solver && old.river === river && old.digest === digest);
}

function inOneRun(now: TimedCell, old: TimedCell): Change {
  const time = ratio(now, old);
  const strict = difference(time);
  const verdict = strict === "noisy" ? difference(time, LEAST_CHANGE) : strict;
  return { ms: pairedMs(now, old), time, verdict };
}

function acrossRuns(now: TimedCell, old: TimedCell): Change {
  const unpaired = unpairedRatio(now.roundsMs, old.roundsMs);
  const time = {
    median: unpaired.median,
    low: Math.min(unpaired.low, unpaired.median / LEAST_DRIFT),
    high: Math.max(unpaired.high, unpaired.median * LEAST_DRIFT),
  };
  // The interval has the margin in it already. With one round it has no ends.
  const unchanged = holdsOne(time) && time.high < Infinity;
  return { ms: median(now.roundsMs), time, verdict: unchanged ? "level" : difference(time, 1) };
}

function row(old: Cell, now: Cell, compare: (now: TimedCell, old: TimedCell) => Change): string[] {
  const show = (cell: Cell) => (isTimed(cell) ? duration(median(cell.roundsMs)) : statusOf(cell));
  const start = [riverName(now), now.solver, show(old)];
  if (!isTimed(old) || !isTimed(now)) {
    return [
      ...start,
      show(now),
      "",
      "",
      old.status === now.status ? `still ${show(now)}` : `now ${statusOf(now)}`,
    ];
  }
  const { ms, time, verdict } = compare(now, old);
  return [...start, duration(ms), times(time.median), range(time), VERDICTS[verdict]];
}
