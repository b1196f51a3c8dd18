// The report as Markdown: the summary, and then a table for each kind of figure.
import { printable } from "@frog-jump/present";
import { markdownTable } from "markdown-table";
import type { Cell, Results } from "../results.js";
import { duels, duelsKey } from "./compare.js";
import { type Figures, grid, MARKS_KEY } from "./grid.js";
import { failures } from "./notes.js";
import { legend, rankings } from "./ranking.js";
import { summarise } from "./summary.js";

/** What Markdown would take for markup, a formula, or a link such as `www.a.b` or `https://a`. */
const MARKUP = /[\\`*_[\]()<>&|~#$@]|:(?=\S)|(?<=www)\./gi;
/** What would start a list inside a list: `- a`, `+ a`, `1. a`. */
const LIST_MARKER = /^\s*[-+]|(?<=^\s*\d+)\./;

export function markdown(results: Results): string {
  const { against } = results;
  const { title, cells, run, groups, advice, remarks } = summarise(results);
  const notes = bullets([...failures(cells, true), ...remarks]);
  const parts = against
    ? [table(duels(results, against.ref)), plain(duelsKey(against)), notes]
    : [
        bullets(advice),
        ...rankings(groups, run).map(table),
        plain(legend(groups).join(" ")),
        notes,
        ...everyCell(cells),
      ];
  return `${["# Benchmark results", plain(title), ...parts].filter(Boolean).join("\n\n")}\n`;
}

function everyCell(cells: Cell[]): string[] {
  const { solvers, rows } = grid(cells);
  const section = (heading: string, figure: keyof Figures) => {
    const filled = rows
      .map(([river, figures]) => [river, ...figures.map((own) => own[figure])])
      .filter((row) => row.slice(1).some(Boolean));
    return filled.length > 0 ? [`## ${heading}`, table([["river", ...solvers], ...filled])] : [];
  };
  return [
    ...section("Time", "time"),
    `Marks: ${plain(MARKS_KEY)}`,
    ...section("Speed-up", "speedUp"),
    ...section("The speed-up's 95% interval", "uncertainty"),
    ...section("Peak memory", "memory"),
  ];
}

function table(rows: string[][]): string {
  const align = rows[0]!.map((_, column) => (column ? "r" : "l"));
  return markdownTable(
    rows.map((row) => row.map(plain)),
    { align },
  );
}

function bullets(lines: string[]): string {
  return lines.map((line) => `- ${plain(line).replace(LIST_MARKER, "\\$&")}`).join("\n");
}

function plain(text: string): string {
  return printable(text).replace(MARKUP, "\\$&");
}
