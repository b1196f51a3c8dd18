// The report for a terminal. It comes in parts, so that a run can show each set as soon as that is done.
// It ends with all the advice, which is what stays on the screen.

import { prose, textTable, WIDTH } from "@frog-jump/present/table";
import { type Cell, isPaired, type Results } from "../results.js";
import { duels, duelsKey } from "./compare.js";
import { TWO_NAMES } from "./format.js";
import { type Figures, grid, MARKS_KEY } from "./grid.js";
import type { Group } from "./groups.js";
import { failures } from "./notes.js";
import { legend, ranking } from "./ranking.js";
import { summarise } from "./summary.js";

const WIDEST_COLUMN = 18;

export function terminal(results: Results, details = false): string {
  return [...openingParts(results), closingPart(results, details)].join("\n\n");
}

/** The title, and then each set's table. A run that goes on only adds parts, so none of them need be taken back. */
export function openingParts(results: Results): string[] {
  const { heading, run, groups, advice } = summarise(results);
  const isShown = ({ rivers, onlyMeasured }: Group) =>
    rivers.length > 0 && (results.interrupted || !onlyMeasured);
  const sets = groups.flatMap((group, at) => {
    if (!isShown(group)) return [];
    const table = fitted(ranking(group, run));
    // The last set's advice comes at once in any case, with all the rest.
    return at < groups.length - 1 ? `${table}\n${prose([advice[at]!])}` : table;
  });
  return [prose(heading.slice(0, 1)), ...sets];
}

export function closingPart(results: Results, details = false): string {
  const { against } = results;
  const { heading, cells, groups, advice, remarks } = summarise(results);
  const whole = Boolean(against) || details || groups.length === 0;
  const tables = against
    ? [
        textTable(duels(results, against.ref), { ...TWO_NAMES, widest: WIDEST_COLUMN }),
        prose([duelsKey(results, against)]),
      ]
    : [prose([legend(groups)]), ...(whole ? everyCell(cells, isPaired(results)) : [])];
  const more = whole ? [] : ["--details shows every cell."];
  const notes = prose([...failures(cells, whole), ...remarks, ...more]);
  return [...tables, notes, prose(heading.slice(1)), prose(advice)].filter(Boolean).join("\n\n");
}

/** Long names wrap, as little as will make the table fit. */
function fitted(rows: string[][]): string {
  for (let widest = 40; ; widest--) {
    const table = textTable(rows, { widest });
    if (fits(table)) return table;
  }
}

function everyCell(cells: Cell[], paired: boolean): string[] {
  const { solvers, rows } = grid(cells, paired);
  const lines = ({ time, speedUp, memory, uncertainty, first }: Figures) =>
    [time, `${speedUp} ${memory}`, uncertainty, first && `first ${first}`].flatMap(
      (line) => line.trim() || [],
    );
  const key = paired
    ? [
        "Each cell: the time; the speed-up and peak memory; the speed-up's 95% interval; the first call.",
        MARKS_KEY,
      ]
    : ["Each cell: the time; the speed-up and peak memory."];
  const table = [
    ["river", ...solvers].map((name) => [name]),
    ...rows.map(({ river, plain, figures }) => [
      [river, ...(plain && [`over ${plain}`])],
      ...figures.map(lines),
    ]),
  ];
  return [...split(table), prose(key)];
}

/** Solvers that do not fit side by side continue below. */
function split(rows: string[][][]): string[] {
  const tables: string[] = [];
  const render = (from: number, to: number) =>
    textTable(
      rows.map((row) => [row[0]!, ...row.slice(from, to)]),
      { widest: WIDEST_COLUMN },
    );
  for (let from = 1, to = 1; from < rows[0]!.length; from = to) {
    to = rows[0]!.length;
    while (to > from + 1 && !fits(render(from, to))) to--;
    tables.push(render(from, to));
  }
  return tables;
}

function fits(table: string): boolean {
  return table.split("\n").every(({ length }) => length <= WIDTH);
}
