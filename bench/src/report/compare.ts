import type { Cell, Results, TimedCell } from "../results.js";
import { isTimed, quietestProbe } from "./analysis.js";
import { columns, duration, percent, prose, ratio, riverName } from "./format.js";

/** The same code, compiled afresh in another process, can differ by this much. */
const LEAST_NOISE = 1.25;

/** What changed from `before` to `after`, for each cell that has the same solver and stones. */
export function comparison(before: Results, after: Results): string {
  const quietest = quietestProbe([...before.cells, ...after.cells]);
  const rows = after.cells.flatMap((cell) => {
    const old = before.cells.find(
      ({ solver, river, digest }) =>
        solver === cell.solver && river === cell.river && digest === cell.digest,
    );
    return old
      ? [[riverName(cell), cell.solver, show(old), show(cell), ...change(old, cell, quietest)]]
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

function change(old: Cell, now: Cell, quietest: number): string[] {
  if (!isTimed(old) || !isTimed(now)) {
    return ["", "", old.status === now.status ? "no change" : `now ${now.status}`];
  }
  const [fast, slow] = old.medianMs < now.medianMs ? [old, now] : [now, old];
  const factor = slow.medianMs / fast.medianMs;
  const noise = noiseFactor(fast, slow, quietest);
  const verdict =
    factor <= noise ? "no change" : `${ratio(factor)} ${slow === now ? "slower" : "faster"}`;
  const difference = now.medianMs / old.medianMs - 1;
  return [`${difference > 0 ? "+" : ""}${percent(difference)}`, percent(noise - 1), verdict];
}

/** How much slower than `fast` the same code could have measured, as things were for `slow`. */
function noiseFactor(fast: TimedCell, slow: TimedCell, quietest: number): number {
  const chance = Math.max(1 + fast.spread + slow.spread, (LEAST_NOISE * slow.probeMs) / quietest);
  // Whether memory is reused or faulted in afresh varies by process. A share of 0.1 is normal.
  const paging = Math.max(1, 0.9 / (1 - Math.min(slow.kernelShare, 0.85)));
  return chance * paging;
}
