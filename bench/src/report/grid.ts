// Every cell: a row per river and a column per solver.

import { duration, megabytes, times } from "@frog-jump/present";
import type { Cell } from "../results.js";
import { disqualified, groupBy, growth, isTimed } from "./analysis.js";
import { contest, leaders } from "./contest.js";
import { range, riverName, statusOf } from "./format.js";
import { ratio } from "./ratio.js";
import { textbookOn } from "./standings.js";

const MARKS = { winner: "*", level: "=", noisy: "?" };
export const MARKS_KEY = "* fastest; = no real difference; ? too noisy to tell.";

/** What there is to say of a cell. Any of these may be empty. */
export interface Figures {
  readonly time: string;
  readonly speedUp: string;
  /** The speed-up's interval. */
  readonly uncertainty: string;
  readonly memory: string;
}

/** A header, and the rows. A family with several sizes has a row for its growth, as a `time`. */
export function grid(cells: Cell[]): { solvers: string[]; rows: [string, Figures[]][] } {
  const solvers = [...new Set(cells.map(({ solver }) => solver))];
  const wrong = disqualified(cells);
  const rows: [string, Figures[]][] = [];
  for (const family of groupBy(cells, ({ river }) => river)) {
    for (const river of groupBy(family, riverName)) {
      const markOf = marks(river, wrong);
      const own = solvers.map((name) => river.find(({ solver }) => solver === name));
      rows.push([
        riverName(river[0]!) + (river[0]!.shortcut ? " (shortcut)" : ""),
        own.map((cell) => (cell ? describe(cell, river, markOf(cell)) : only("-"))),
      ]);
    }
    const measured = family.filter(isTimed).filter(({ shortcut }) => !shortcut);
    const exponents = solvers.map((name) =>
      growth(measured.filter(({ solver }) => solver === name)),
    );
    if (exponents.some((exponent) => exponent !== undefined)) {
      const shown = exponents.map((e) => only(e === undefined ? "-" : `n^${e.toFixed(2)}`));
      rows.push([`${family[0]!.river} growth`, shown]);
    }
  }
  return { solvers, rows };
}

function marks(river: Cell[], wrong: Set<string>): (cell: Cell) => string {
  const field = river.filter(isTimed).filter(({ solver }) => !wrong.has(solver));
  if (field.length === 0) return () => "";
  const outcome = contest(field, (cell) => [cell]);
  const best = new Set<Cell>(leaders(outcome));
  return (cell) => (best.has(cell) ? MARKS[outcome.result] : "");
}

function describe(cell: Cell, river: Cell[], mark: string): Figures {
  if (!isTimed(cell)) return only(statusOf(cell).replace("wrong", "WRONG"));
  const textbook = textbookOn(river);
  const speed = isTimed(textbook) ? ratio(textbook, cell) : undefined;
  const interval = speed && cell !== textbook ? range(speed) : "";
  return {
    time: mark + duration(cell.medianMs) + (cell.afterTime ?? ""),
    speedUp: speed ? times(speed.median) : "",
    uncertainty: interval,
    memory: cell.peakBytes === null ? "" : megabytes(cell.peakBytes),
  };
}

function only(time: string): Figures {
  return { time, speedUp: "", uncertainty: "", memory: "" };
}
