// What the tables cannot say: what failed, what they leave out, and the answers to the user's rivers.

import { duration, list } from "@frog-jump/present";
import type { Cell } from "../results.js";
import { isBaseline } from "../solvers.js";
import { bestPlain, groupBy, isTimed } from "./analysis.js";
import { riverName } from "./format.js";
import { fileOf, type Group } from "./groups.js";

/** A longer list of rivers is cut short, unless all are asked for. */
const FEW_RIVERS = 4;

/** Why cells failed: `all` the causes, or each solver's gravest. */
export function failures(cells: Cell[], all: boolean): string[] {
  const failed = cells.flatMap((cell) => (isTimed(cell) ? [] : [cell]));
  return groupBy(failed, ({ solver }) => solver).flatMap((own) => {
    const causes = groupBy(own, ({ status, detail }) => `${status} ${detail}`);
    const gravest = causes.find(([cell]) => cell!.status === "wrong") ?? causes[0]!;
    return (all ? causes : [gravest]).map((same) => {
      const { solver, status, detail, barred } = same[0]!;
      if (barred) return `${solver} did not qualify, and so was not timed: ${detail}`;
      return `${solver}, ${status} on ${named(same, all)}: ${detail}`;
    });
  });
}

/** The rivers that have no speed-up in the summary, or only a bound. */
export function omissions(cells: Cell[], groups: Group[]): string[] {
  const shortcuts = firstCells(cells).filter(({ shortcut }) => shortcut);
  const unfinished = groups
    .flatMap(({ rivers }) => rivers.flatMap((river) => bestPlain(river) ?? []))
    .filter((cell) => !isTimed(cell));
  const bounded = unfinished.filter(({ status }) => status === "timeout");
  const unknown = unfinished.filter(({ status }) => status !== "timeout");
  const note = (rivers: Cell[], text: (names: string) => string) =>
    rivers.length > 0 ? [text(named(rivers, false))] : [];
  return [
    ...note(
      shortcuts,
      (names) =>
        `Left out of the summary: ${names}. There a gap that no frog can jump settles the answer, so only a shortcut is timed.`,
    ),
    ...note(
      bounded,
      (names) =>
        `On ${names}, the plain solutions timed out, so the speed-ups are lower bounds (>).`,
    ),
    ...note(
      unknown,
      (names) => `Left out of the speed-ups: ${names}, where no plain solution has a time.`,
    ),
  ];
}

/**
 * How long each strategy takes to import, which comes before its first call. A baseline is left out: a user
 * would paste it in, and import nothing.
 */
export function loadTimes(cells: Cell[]): string[] {
  const times = cells
    .filter(isTimed)
    .filter(({ solver }) => !isBaseline(solver))
    .flatMap(({ solver, loadMs }) => (loadMs === undefined ? [] : `${solver} ${duration(loadMs)}`));
  return times.length > 0 ? [`Time to load, before the first call: ${times.join(", ")}.`] : [];
}

/** For each of the user's files, whether its rivers can be crossed. */
export function answers(cells: Cell[]): string[] {
  const settled = firstCells(cells).filter((cell) => fileOf(cell) && cell.crossable !== null);
  return groupBy(settled, (cell) => fileOf(cell)!).map((own) => {
    const sum = (of: (cell: Cell) => number) => own.reduce((total, cell) => total + of(cell), 0);
    const rivers = sum(({ batch = 1 }) => batch);
    const crossed = sum(({ crossings, crossable }) => crossings ?? Number(crossable));
    if (rivers === 1) return `${own[0]!.river} ${crossed ? "can" : "cannot"} be crossed.`;
    return `${fileOf(own[0]!)}: ${crossed} of ${rivers} rivers can be crossed.`;
  });
}

/** One cell to stand for each river. */
function firstCells(cells: Cell[]): Cell[] {
  return groupBy(cells, riverName).map(([cell]) => cell!);
}

function named(cells: Cell[], all: boolean): string {
  const names = cells.map(riverName);
  if (all || names.length <= FEW_RIVERS) return list(names);
  return list([...names.slice(0, FEW_RIVERS - 1), `${names.length - FEW_RIVERS + 1} more`]);
}
