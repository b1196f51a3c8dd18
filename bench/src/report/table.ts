// The main report: a row per river and a column per solver, for a terminal or as Markdown.
import { printable } from "@frog-jump/shell";
import { markdownTable } from "markdown-table";
import type { Cell, Results } from "../results.js";
import { BASELINE } from "../solvers.js";
import { advice } from "./advice.js";
import { eligible, fastest, groupBy, growth, isTimed } from "./analysis.js";
import { changeTable, duels } from "./compare.js";
import {
  columns,
  duration,
  type Lines,
  megabytes,
  percent,
  prose,
  range,
  riverName,
  times,
  WIDTH,
} from "./format.js";
import { ratio } from "./ratio.js";

const WIDEST_COLUMN = 18;

export function terminal(results: Results): string {
  const { against, cells } = results;
  const tables = against ? [changeTable(duels(results, against.ref))] : split(grid(cells));
  return [prose([title(results)]), ...tables, ...footnotes(results).map(prose)].join("\n\n");
}

/** Solvers that do not fit side by side continue below. */
function split(rows: Lines[][]): string[] {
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

export function markdown(results: Results): string {
  const { against, cells } = results;
  const rows = against
    ? duels(results, against.ref).map((row) => row.map(plain))
    : grid(cells).map((row) => row.map((lines) => lines.map(plain).join("<br>")));
  const table = markdownTable(rows, { align: rows[0]!.map((_, column) => (column ? "r" : "l")) });
  const list = footnotes(results)
    .flat()
    .map((line) => `- ${plain(line).replace(LIST_MARKER, "\\$&")}`);
  return `${[plain(title(results)), table, list.join("\n")].join("\n\n")}\n`;
}

/** What Markdown would take for markup, a formula, or a link such as `www.a.b` or `https://a`. */
const MARKUP = /[\\`*_[\]()<>&|~#$@]|:(?=\S)|(?<=www)\./gi;
/** What would start a list inside a list: `- a`, `+ a`, `1. a`. */
const LIST_MARKER = /^\s*[-+]|(?<=^\s*\d+)\./;

function plain(text: string): string {
  return printable(text).replace(MARKUP, "\\$&");
}

export function title({ op, node, cpu, cores, seed, commit, interrupted }: Results): string {
  const setting = `${op} on Node ${node}, ${cpu} (${cores} cores), seed ${seed}, commit ${commit ?? "unknown"}`;
  return interrupted ? `Interrupted: these results are partial. ${setting}` : setting;
}

function grid(cells: Cell[]): Lines[][] {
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

/** Paragraphs of lines: the key, why cells failed, and the advice. */
function footnotes(results: Results): string[][] {
  const { cells, against, notes = [] } = results;
  const failures = groupBy(
    cells.flatMap((cell) => (isTimed(cell) ? [] : [cell])),
    ({ solver, status, detail }) => `${solver} ${status} ${detail}`,
  ).map((same) => {
    const { solver, status, detail } = same[0]!;
    return `${solver}, ${status} on ${same.map(riverName).join(", ")}: ${detail}`;
  });
  return [[key(results)], [...notes, ...failures], against ? [] : advice(cells)].filter(
    ({ length }) => length > 0,
  );
}

function key({ formatVersion, against }: Results): string {
  if (against) {
    return `Before is ${against.ref}, commit ${against.commit}. Time is after over before, with its 95% interval.`;
  }
  const [time, interval] =
    formatVersion === 1
      ? ["Best round ± spread", ""]
      : ["Median time", "; that ratio's 95% interval"];
  return `${time}; speed against ${BASELINE}, and peak memory${interval}. * fastest, = tie.`;
}
