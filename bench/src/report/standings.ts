// How each solver did on a group of rivers. A solver is as good as its worst case.
import type { Cell, TimedCell } from "../results.js";
import { groupBy, isTimed, most } from "./analysis.js";
import type { Group } from "./groups.js";

export interface Standing {
  readonly solver: string;
  readonly timed: TimedCell[];
  readonly failures: number;
  /** A wrong answer, or else another failure, or else its slowest time. */
  readonly worst: Cell;
}

/** What the standings need to know of the whole run. */
export interface Run {
  readonly timeoutSeconds: number;
  readonly disqualified: Set<string>;
}

/** Best first: by being right, then by the rivers finished, and then by the slowest time. */
export function standings({ rivers }: Pick<Group, "rivers">, run: Run): Standing[] {
  const isWrong = ({ solver }: Standing) => Number(run.disqualified.has(solver));
  const slowest = ({ timed }: Standing) => Math.max(0, ...timed.map(({ medianMs }) => medianMs));
  return groupBy(rivers.flat(), ({ solver }) => solver)
    .map((cells) => {
      const timed = cells.filter(isTimed);
      const worst =
        cells.find(({ status }) => status === "wrong") ??
        cells.find((cell) => !isTimed(cell)) ??
        most(timed, "medianMs");
      return { solver: worst.solver, timed, failures: cells.length - timed.length, worst };
    })
    .sort((a, b) => isWrong(a) - isWrong(b) || a.failures - b.failures || slowest(a) - slowest(b));
}
