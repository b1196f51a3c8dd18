// The main report: a row per river and a column per solver, for a terminal or as Markdown.
import { markdownTable } from "markdown-table";
import { BUSY } from "../measure/summarize.js";
import type { Cell, Results } from "../results.js";
import { BASELINE } from "../solvers.js";
import { advice } from "./advice.js";
import { fastest, groupBy, growth, isTimed, quietestProbe, speedUp } from "./analysis.js";
import { columns, duration, megabytes, percent, prose, ratio, riverName, WIDTH } from "./format.js";

const WIDEST_COLUMN = 18;

export function terminal(results: Results): string {
  const rows = grid(results.cells);
  // Solvers that do not fit side by side continue below.
  const tables: string[] = [];
  const render = (from: number, to: number) =>
    columns(
      rows.map((row) => [row[0]!, ...row.slice(from, to)]),
      1,
      WIDEST_COLUMN,
    );
  const fits = (table: string) => table.split("\n").every(({ length }) => length <= WIDTH);
  for (let from = 1, to = 1; from < rows[0]!.length; from = to) {
    for (to = rows[0]!.length; !fits(render(from, to)); ) to--;
    tables.push(render(from, to));
  }
  return [prose([title(results)]), ...tables, ...footnotes(results).map(prose)].join("\n\n");
}

export function markdown(results: Results): string {
  const plain = (text: string) => text.replace(/[|*<_]/g, "\\$&");
  const rows = grid(results.cells).map((row) =>
    row.map((cell) => plain(cell).replace("\n", "<br>")),
  );
  const table = markdownTable(rows, { align: rows[0]!.map((_, column) => (column ? "r" : "l")) });
  const lists = footnotes(results).map((lines) =>
    lines.map((line) => `- ${plain(line)}`).join("\n"),
  );
  return `${[plain(title(results)), table, lists.join("\n")].join("\n\n")}\n`;
}

export function title({ op, node, cpu, cores, seed, commit, interrupted }: Results): string {
  const setting = `${op} on Node ${node}, ${cpu} (${cores} cores), seed ${seed}, commit ${commit ?? "unknown"}`;
  return interrupted ? `Interrupted: these results are partial. ${setting}` : setting;
}

function grid(cells: Cell[]): string[][] {
  const solvers = [...new Set(cells.map(({ solver }) => solver))];
  const rows = [["river", ...solvers]];
  for (const family of groupBy(cells, ({ river }) => river)) {
    for (const river of groupBy(family, riverName)) {
      const own = solvers.map((name) => river.find(({ solver }) => solver === name));
      rows.push([riverName(river[0]!), ...own.map((cell) => (cell ? describe(cell, river) : "-"))]);
    }
    const exponents = solvers.map((name) =>
      growth(family.filter(isTimed).filter(({ solver }) => solver === name)),
    );
    if (exponents.some((exponent) => exponent !== undefined)) {
      rows.push([
        `${family[0]!.river} growth`,
        ...exponents.map((e) => (e === undefined ? "-" : `n^${e.toFixed(2)}`)),
      ]);
    }
  }
  return rows;
}

function describe(cell: Cell, river: Cell[]): string {
  if (!isTimed(cell)) return cell.status === "wrong" ? "WRONG" : cell.status;
  const winners = fastest(river.filter(isTimed));
  const mark = !winners.includes(cell) ? "" : winners.length > 1 ? "=" : "*";
  const times = speedUp(cell, river);
  const first = `${mark}${duration(cell.medianMs)} ±${percent(cell.spread)}`;
  return `${first}\n${times === undefined ? "" : `${ratio(times)} `}${megabytes(cell.peakBytes)}`;
}

/** Paragraphs of lines: the key, why cells failed, and the advice. */
function footnotes({ cells }: Results): string[][] {
  const key = `Median time ± spread; then speed against ${BASELINE}, and peak memory. * fastest, = tie.`;
  const failures = groupBy(
    cells.flatMap((cell) => (isTimed(cell) ? [] : [cell])),
    ({ solver, status, detail }) => `${solver} ${status} ${detail}`,
  ).map((same) => {
    const { solver, status, detail } = same[0]!;
    return `${solver}, ${status} on ${same.map(riverName).join(", ")}: ${detail}`;
  });
  const quietest = quietestProbe(cells);
  const busy = cells.filter(isTimed).filter(({ probeMs }) => probeMs > BUSY * quietest).length;
  const warning = `The machine was busy during ${busy} of ${cells.length} cells, which may read too slow.`;
  return [busy > 0 ? [key, warning] : [key], failures, advice(cells)].filter(
    (lines) => lines.length > 0,
  );
}
