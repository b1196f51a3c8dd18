// Every cell: a row per river and a column per solver.
import type { Cell } from "../results.js";
import { BASELINE } from "../solvers.js";
import { eligible, fastest, groupBy, growth, isTimed } from "./analysis.js";
import {
  columns,
  duration,
  type Lines,
  megabytes,
  percent,
  range,
  riverName,
  times,
  WIDTH,
} from "./format.js";
import { ratio } from "./ratio.js";

const WIDEST_COLUMN = 18;

export function grid(cells: Cell[]): Lines[][] {
  const solvers = [...new Set(cells.map(({ solver }) => solver))];
  const contenders = new Set<Cell>(eligible(cells));
  const rows = [["river", ...solvers].map((name) => [name])];
  for (const family of groupBy(cells, ({ river }) => river)) {
    for (const river of groupBy(family, riverName)) {
      const winners = fastest(river.filter(isTimed).filter((cell) => contenders.has(cell)));
      const own = solvers.map((name) => river.find(({ solver }) => solver === name));
      rows.push([
        [riverName(river[0]!)],
        ...own.map((cell) => (cell ? describe(cell, river, winners) : ["-"])),
      ]);
    }
    const exponents = solvers.map((name) =>
      growth(family.filter(isTimed).filter(({ solver }) => solver === name)),
    );
    if (exponents.some((exponent) => exponent !== undefined)) {
      rows.push([
        [`${family[0]!.river} growth`],
        ...exponents.map((e) => [e === undefined ? "-" : `n^${e.toFixed(2)}`]),
      ]);
    }
  }
  return rows;
}

function describe(cell: Cell, river: Cell[], winners: Cell[]): Lines {
  if (!isTimed(cell)) return [cell.status === "wrong" ? "WRONG" : cell.status];
  const mark = !winners.includes(cell) ? "" : winners.length > 1 ? "=" : "*";
  const time = mark + duration(cell.medianMs);
  const memory = cell.peakBytes === null ? "" : megabytes(cell.peakBytes);
  const baseline = river.find(({ solver }) => solver === BASELINE);
  const speed = isTimed(baseline) ? ratio(baseline, cell) : undefined;
  const second = speed ? `${times(speed.median)} ${memory}` : memory;
  if (cell.spread !== undefined) return [`${time} ±${percent(cell.spread)}`, second];
  return speed && cell !== baseline ? [time, second, range(speed)] : [time, second];
}

/** Solvers that do not fit side by side continue below. */
export function split(rows: Lines[][]): string[] {
  const tables: string[] = [];
  const render = (from: number, to: number) =>
    columns(
      rows.map((row) => [row[0]!, ...row.slice(from, to)]),
      1,
      WIDEST_COLUMN,
    );
  const fits = (table: string) => table.split("\n").every(({ length }) => length <= WIDTH);
  for (let from = 1, to = 1; from < rows[0]!.length; from = to) {
    for (to = rows[0]!.length; to > from + 1 && !fits(render(from, to)); ) to--;
    tables.push(render(from, to));
  }
  return tables;
}
