import { quantile } from "simple-statistics";
import type { Cell, Results, TimedCell } from "../results.js";
import { isTimed } from "./analysis.js";
import { columns, duration, percent, prose, ratio, riverName } from "./format.js";

/** The same code, compiled afresh in another process, can differ by this much. */
const LEAST_NOISE = 0.15;

/** What changed from `before` to `after`, for each cell that has the same solver and stones. */
export function comparison(before: Results, after: Results): string {
  // A few rounds can agree by luck, so no cell is taken to be steadier than the runs as a whole.
  const spreads = [...before.cells, ...after.cells].filter(isTimed).map(({ spread }) => spread);
  const floor = Math.max(LEAST_NOISE, 2 * quantile([0, ...spreads], 0.9));

  const rows = after.cells.flatMap((cell) => {
    const old = before.cells.find(
      ({ solver, river, digest }) =>
        solver === cell.solver && river === cell.river && digest === cell.digest,
    );
    return old
      ? [[riverName(cell), cell.solver, show(old), show(cell), ...change(old, cell, floor)]]
      : [];
  });

  const unchanged = rows.filter((row) => row.at(-1) === "no change").length;
  const unmatched = after.cells.length - rows.length;
  const notes = [
    `Compared with ${before.commit ?? before.date}: no change in ${unchanged} of ${rows.length} cells.`,
  ];
  if (unmatched > 0)
    notes.push(`${unmatched} more have no saved cell with the same solver and stones.`);
  if (before.cpu !== after.cpu || before.node !== after.node) {
    notes.push(
      `The saved run was on Node ${before.node}, ${before.cpu}: that alone changes times.`,
    );
  }
  const header = ["river", "solver", "before", "after", "change", "noise", "verdict"];
  return [...(rows.length > 0 ? [columns([header, ...rows], 2, 16)] : []), prose(notes)].join(
    "\n\n",
  );
}

function show(cell: Cell): string {
  return isTimed(cell) ? duration(cell.medianMs) : cell.status;
}

function change(old: Cell, now: Cell, floor: number): string[] {
  if (!isTimed(old) || !isTimed(now)) {
    return ["", "", old.status === now.status ? "no change" : `now ${now.status}`];
  }
  const [fast, slow] = old.medianMs < now.medianMs ? [old, now] : [now, old];
  const factor = slow.medianMs / fast.medianMs;
  const noise = noiseFactor(fast, slow, floor);
  const verdict =
    factor <= noise ? "no change" : `${ratio(factor)} ${slow === now ? "slower" : "faster"}`;
  const difference = now.medianMs / old.medianMs - 1;
  return [`${difference > 0 ? "+" : ""}${percent(difference)}`, percent(noise - 1), verdict];
}

/** The factor that chance explains: the spreads, times any slowness of the machine itself. */
function noiseFactor(fast: TimedCell, slow: TimedCell, floor: number): number {
  return (
    (1 + Math.max(floor, fast.spread + slow.spread)) * Math.max(1, slow.probeMs / fast.probeMs)
  );
}
