// How each solver did on a group of rivers. A solver is as good as its worst case.
import { median } from "simple-statistics";
import type { Cell, TimedCell } from "../results.js";
import { isBaseline } from "../solvers.js";
import { groupBy, isTimed, most } from "./analysis.js";
import type { Group } from "./groups.js";
import { pairedMs } from "./ratio.js";

export interface Standing {
  readonly solver: string;
  readonly timed: TimedCell[];
  readonly failures: number;
  /** A wrong answer, or else another failure, or else its slowest time. */
  readonly worst: Cell;
  /** If it was in the final: its slowest cell there, and that cell's rounds. */
  readonly final?: { readonly cell: TimedCell; readonly roundsMs: number[] };
}

/** What the standings need to know of the whole run. */
export interface Run {
  readonly timeoutSeconds: number;
  readonly disqualified: Set<string>;
}

type Rivers = Pick<Group, "rivers">;
type Wrong = Pick<Run, "disqualified">;

/** Best first: by being right, then by the rivers finished, and then by the slowest time. */
export function standings({ rivers }: Rivers, run: Wrong): Standing[] {
  const isWrong = ({ solver }: Standing) => Number(run.disqualified.has(solver));
  const all = groupBy(rivers.flat(), ({ solver }) => solver).map((cells): Standing => {
    const timed = cells.filter(isTimed);
    const worst =
      cells.find(({ status }) => status === "wrong") ??
      cells.find((cell) => !isTimed(cell)) ??
      most(timed, "medianMs");
    const failures = cells.length - timed.length;
    return { solver: worst.solver, timed, failures, worst, final: slowestInFinal(timed) };
  });
  const slowest = ({ timed, worst }: Standing) =>
    isTimed(worst) ? worst.medianMs : Math.max(0, ...timed.map(({ medianMs }) => medianMs));
  // On one river all solvers met in the heat, so its times are the ones to set side by side.
  return (rivers.length > 1 ? withFinalTimes(all) : all).sort(
    (a, b) => isWrong(a) - isWrong(b) || a.failures - b.failures || slowest(a) - slowest(b),
  );
}

/** Those that the advice may pick: no baseline, never wrong, and with a time on every river. */
export function choosable(all: Standing[], { rivers }: Rivers, run: Wrong): Standing[] {
  return all.filter(
    ({ solver, timed }) =>
      !isBaseline(solver) && !run.disqualified.has(solver) && timed.length === rivers.length,
  );
}

function slowestInFinal(timed: TimedCell[]): Standing["final"] {
  const finals = timed.flatMap((cell) => (cell.finalMs ? { cell, roundsMs: cell.finalMs } : []));
  return finals.sort((a, b) => median(b.roundsMs) - median(a.roundsMs))[0];
}

/** A finalist's worst case is the one from the final, with a time that agrees with the advice's ratio. */
function withFinalTimes(all: Standing[]): Standing[] {
  const finals = all.flatMap(({ final }) => final ?? []);
  const [fastest] = finals.sort((a, b) => median(a.roundsMs) - median(b.roundsMs));
  return all.map((standing) => {
    const { final, worst } = standing;
    if (!final || !isTimed(worst)) return standing;
    return { ...standing, worst: { ...final.cell, medianMs: pairedMs(final, fastest!) } };
  });
}
