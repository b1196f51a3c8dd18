// The whole report, for a terminal or as Markdown.
import { printable } from "@frog-jump/shell";
import { markdownTable } from "markdown-table";
import type { Results } from "../results.js";
import { BASELINE } from "../solvers.js";
import { advice } from "./advice.js";
import { groupBy, isTimed } from "./analysis.js";
import { duels } from "./compare.js";
import { prose, riverName, textTable } from "./format.js";
import { grid, split } from "./grid.js";
import { ranking, winners } from "./ranking.js";

/** So few cells are shown unasked. */
const FEW_CELLS = 12;
const RANKING_KEY = `Times faster than the textbook, ${BASELINE}. Typical is the geometric mean over the rivers.`;

export function terminal(results: Results, details = false): string {
  const { against, cells } = results;
  const whole = details || cells.length <= FEW_CELLS;
  const parts = against
    ? [textTable(duels(results, against.ref), 2, 18), prose([key(results)])]
    : [
        `${textTable(ranking(cells), 1, 22)}\n${prose([RANKING_KEY])}`,
        ...(whole
          ? [...split(grid(cells)), prose([key(results)])]
          : [textTable(winners(cells), 2, 36)]),
      ];
  const more = whole || against ? [] : ["--details shows every cell."];
  const notes = [
    failures(results, whole || Boolean(against)),
    [...(against ? [] : advice(cells)), ...more],
  ];
  return [
    prose([title(results)]),
    ...parts,
    ...notes.filter(({ length }) => length > 0).map(prose),
  ].join("\n\n");
}

export function markdown(results: Results): string {
  const { against, cells } = results;
  const table = (rows: string[][]) =>
    markdownTable(rows, { align: rows[0]!.map((_, column) => (column ? "r" : "l")) });
  const escaped = (rows: string[][]) => table(rows.map((row) => row.map(plain)));
  const parts = against
    ? [escaped(duels(results, against.ref))]
    : [
        escaped(ranking(cells)),
        plain(RANKING_KEY),
        table(grid(cells).map((row) => row.map((lines) => lines.map(plain).join("<br>")))),
      ];
  const notes = [key(results), ...failures(results, true), ...(against ? [] : advice(cells))];
  const list = notes.map((line) => `- ${plain(line).replace(LIST_MARKER, "\\$&")}`);
  return `${[plain(title(results)), ...parts, list.join("\n")].join("\n\n")}\n`;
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

/** Why cells failed: `all` of them, or each solver's gravest. */
function failures({ cells, notes = [] }: Results, all: boolean): string[] {
  const failed = cells.flatMap((cell) => (isTimed(cell) ? [] : [cell]));
  const groups = all
    ? groupBy(failed, ({ solver, status, detail }) => `${solver} ${status} ${detail}`)
    : groupBy(failed, ({ solver }) => solver).map((own) => [
        own.find(({ status }) => status === "wrong") ?? own[0]!,
      ]);
  const lines = groups.map((same) => {
    const { solver, status, detail } = same[0]!;
    return `${solver}, ${status} on ${same.map(riverName).join(", ")}: ${detail}`;
  });
  return [...notes, ...lines];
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
