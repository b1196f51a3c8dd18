// The report as Markdown: the summary, and then a table for each kind of figure.
import { markdownTable } from "markdown-table";
import { type Cell, isPaired, type Results } from "../results.js";
import { duels, duelsKey } from "./compare.js";
import { asCell, asParagraph } from "./escape.js";
import { type Figures, grid, MARKS_KEY } from "./grid.js";
import { failures } from "./notes.js";
import { legend, ranking } from "./ranking.js";
import { summarise } from "./summary.js";

export function markdown(results: Results): string {
  const { against } = results;
  const { heading, cells, run, groups, advice, remarks } = summarise(results);
  const notes = bullets([...failures(cells, true), ...remarks]);
  const parts = against
    ? [table(duels(results, against.ref)), asParagraph(duelsKey(results, against)), notes]
    : [
        bullets(advice),
        ...groups
          .filter(({ rivers }) => rivers.length > 0)
          .map((group) => table(ranking(group, run))),
        asParagraph(legend(groups)),
        notes,
        ...everyCell(cells, isPaired(results)),
      ];
  return `${["# Benchmark results", ...heading.map(asParagraph), ...parts].filter(Boolean).join("\n\n")}\n`;
}

function everyCell(cells: Cell[], paired: boolean): string[] {
  const { solvers, rows } = grid(cells, paired);
  const section = (heading: string, figure: keyof Figures) => {
    const over = (name: string) => (figure === "speedUp" ? [name] : []);
    const filled = rows
      .filter(({ figures }) => figures.some((own) => own[figure]))
      .map(({ river, plain, figures }) => [
        river,
        ...over(plain),
        ...figures.map((own) => own[figure]),
      ]);
    const header = ["river", ...over("over"), ...solvers];
    return filled.length > 0 ? [`## ${heading}`, table([header, ...filled])] : [];
  };
  return [
    ...section("Time", "time"),
    paired ? asParagraph(`Marks: ${MARKS_KEY}`) : "",
    ...section("Speed-up", "speedUp"),
    ...section("The speed-up's 95% interval", "uncertainty"),
    ...section("First call", "first"),
    ...section("Peak memory", "memory"),
  ];
}

function table(rows: string[][]): string {
  const align = rows[0]!.map((_, column) => (column ? "r" : "l"));
  return markdownTable(
    rows.map((row) => row.map(asCell)),
    { align },
  );
}

function bullets(lines: string[]): string {
  return lines.map((line) => `- ${asParagraph(line)}`).join("\n");
}
