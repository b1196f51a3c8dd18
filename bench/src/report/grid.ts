// Every cell: a row per river and a column per solver.

import { duration, megabytes, percent, times } from "@frog-jump/present";
import type { Cell } from "../results.js";
import { bestPlain, disqualified, groupBy, growth, isTimed } from "./analysis.js";
import { contest, leaders } from "./contest.js";
import { firstCall, range, riverName, statusOf } from "./format.js";
import { ratio } from "./ratio.js";

const MARKS = { winner: "*", level: "=", noisy: "?" };
export const MARKS_KEY = "* fastest; = no real difference; ? too noisy to tell.";

/** What there is to say of a cell. Any of these may be empty. */
export interface Figures {
  readonly time: string;
  readonly speedUp: string;
  /** The speed-up's interval. */
  readonly uncertainty: string;
  readonly memory: string;
  readonly first: string;
}

export interface Row {
  readonly river: string;
  /** The plain solution that its speed-ups are over, if any. */
  readonly plain: string;
  readonly figures: Figures[];
}

/** A header, and the rows. A family with several sizes has a row for its growth, as a `time`. Only results that are `paired` get marks and intervals. */
export function grid(cells: Cell[], paired: boolean): { solvers: string[]; rows: Row[] } {
  const solvers = [...new Set(cells.map(({ solver }) => solver))];
  const wrong = disqualified(cells);
  const rows: Row[] = [];
  for (const family of groupBy(cells, ({ river }) => river)) {
    for (const river of groupBy(family, riverName)) {
      const markOf = marks(river, wrong);
      const own = solvers.map((name) => river.find(({ solver }) => solver === name));
      const plain = bestPlain(river);
      rows.push({
        river: riverName(river[0]!) + (river[0]!.shortcut ? " (shortcut)" : ""),
        plain: isTimed(plain) ? plain.solver : "",
        figures: own.map((cell) => {
          if (!cell) return only("-");
          return paired ? describe(cell, plain, markOf(cell)) : describeAlone(cell, plain);
        }),
      });
    }
    const measured = family.filter(isTimed).filter(({ shortcut }) => !shortcut);
    const exponents = solvers.map((name) =>
      growth(measured.filter(({ solver }) => solver === name)),
    );
    if (exponents.some((exponent) => exponent !== undefined)) {
      const shown = exponents.map((e) => only(e === undefined ? "-" : `n^${e.toFixed(2)}`));
      rows.push({ river: `${family[0]!.river} growth`, plain: "", figures: shown });
    }
  }
  return { solvers, rows };
}

function marks(river: Cell[], wrong: Set<string>): (cell: Cell) => string {
  const field = river.filter(isTimed).filter(({ solver }) => !wrong.has(solver));
  // One round cannot tell a lead from noise.
  if (!field.some(({ roundsMs }) => roundsMs.length > 1)) return () => "";
  const outcome = contest(field, (cell) => cell);
  const best = new Set<Cell>(leaders(outcome));
  return (cell) => (best.has(cell) ? MARKS[outcome.result] : "");
}

function describe(cell: Cell, plain: Cell | undefined, mark: string): Figures {
  if (!isTimed(cell)) return only(statusOf(cell).replace("wrong", "WRONG"));
  const speed = isTimed(plain) ? ratio(plain, cell) : undefined;
  const interval = speed && cell !== plain && speed.high < Infinity ? range(speed) : "";
  return {
    time: mark + duration(cell.medianMs),
    speedUp: speed ? times(speed.median) : "",
    uncertainty: interval,
    memory: cell.peakBytes === null ? "" : megabytes(cell.peakBytes),
    first: firstCall(cell),
  };
}

/** Its own time and spread, and the plain solution's time over that. */
function describeAlone(cell: Cell, plain: Cell | undefined): Figures {
  const figures = describe(cell, undefined, "");
  if (!isTimed(cell)) return figures;
  const spread = cell.spread === undefined ? "" : ` ±${percent(cell.spread)}`;
  const speedUp = isTimed(plain) ? times(plain.medianMs / cell.medianMs) : "";
  return { ...figures, time: figures.time + spread, speedUp };
}

function only(time: string): Figures {
  return { time, speedUp: "", uncertainty: "", memory: "", first: "" };
}
