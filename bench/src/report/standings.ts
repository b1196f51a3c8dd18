// How each solver did on a group of rivers.
import type { Cell, TimedCell } from "../results.js";
import { BASELINE } from "../solvers.js";
import { geometricMean, groupBy, isTimed } from "./analysis.js";
import type { Group } from "./groups.js";
import { ratio } from "./ratio.js";

/** How many times faster than the textbook. */
export interface SpeedUp {
  readonly times: number;
  /** True if it is really more than this, because the textbook timed out. */
  readonly bound: boolean;
}

export interface Standing {
  readonly solver: string;
  readonly timed: TimedCell[];
  /** A wrong answer comes first. */
  readonly failed: Cell[];
  /** The geometric mean of its speed-ups, and the least of them. */
  readonly typical?: SpeedUp;
  readonly worst?: SpeedUp & { readonly cell: Cell };
}

/** What the standings need to know of the whole run. */
export interface Run {
  readonly timeoutSeconds: number;
  readonly disqualified: Set<string>;
}

/** Best first: by being right, then by the rivers finished, and then by speed. */
export function standings({ rivers }: Group, run: Run): Standing[] {
  const entries = rivers.flatMap((river) => {
    const least = Math.min(...river.filter(isTimed).map(({ medianMs }) => medianMs));
    return river.map((cell) => ({
      cell,
      speedUp: speedUp(cell, river, run),
      behind: isTimed(cell) ? cell.medianMs / least : 1,
    }));
  });
  const ranked = groupBy(entries, ({ cell }) => cell.solver).map((own) => {
    const cells = own.map(({ cell }) => cell);
    const { solver } = cells[0]!;
    const failed = cells
      .filter((cell) => !isTimed(cell))
      .sort((a, b) => Number(b.status === "wrong") - Number(a.status === "wrong"));
    const speedUps = own.flatMap(({ cell, speedUp }) => (speedUp ? [{ ...speedUp, cell }] : []));
    const [worst] = speedUps.toSorted((a, b) => a.times - b.times);
    const typical = worst && {
      times: geometricMean(speedUps.map(({ times }) => times)),
      bound: speedUps.some(({ bound }) => bound),
    };
    return {
      standing: { solver, timed: cells.filter(isTimed), failed, typical, worst },
      wrong: Number(run.disqualified.has(solver)),
      behind: geometricMean(own.map(({ behind }) => behind)),
    };
  });
  return ranked
    .sort(
      (a, b) =>
        a.wrong - b.wrong ||
        a.standing.failed.length - b.standing.failed.length ||
        a.behind - b.behind,
    )
    .map(({ standing }) => standing);
}

export function textbookOn(river: Cell[]): Cell | undefined {
  return river.find(({ solver }) => solver === BASELINE);
}

function speedUp(cell: Cell, river: Cell[], { timeoutSeconds }: Run): SpeedUp | undefined {
  const textbook = textbookOn(river);
  if (!isTimed(cell)) return undefined;
  if (isTimed(textbook)) return { times: ratio(textbook, cell).median, bound: false };
  if (textbook?.status !== "timeout") return undefined;
  // The limit is on a whole batch.
  return { times: (1000 * timeoutSeconds) / (cell.batch ?? 1) / cell.medianMs, bound: true };
}
