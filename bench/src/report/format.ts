import { printable } from "@frog-jump/shell";
import { getBorderCharacters, table } from "table";
import type { Cell, Subject } from "../results.js";
import type { Ratio } from "./ratio.js";
import { factor } from "./units.js";

export { duration, times } from "./units.js";

export const WIDTH = 100;

/** The text of one cell of a table. */
export type Lines = string[];

export function range({ low, high }: Ratio): string {
  return high === Infinity ? "unknown" : `${factor(low)}–${factor(high)}`;
}

export function megabytes(bytes: number): string {
  return bytes < 2 ** 20 ? "<1 MB" : `${Math.round(bytes / 2 ** 20)} MB`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function count(size: number): string {
  return size % 1000 === 0 ? `${size / 1000}k`.replace("000k", "m") : `${size}`;
}

export function riverName({ river, size }: Pick<Subject, "river" | "size">): string {
  return `${river} ${count(size)}`;
}

/** What became of a cell, in a word. */
export function statusOf({ status, barred }: Cell): string {
  return barred ? "unqualified" : status;
}

const and = new Intl.ListFormat("en");

export function list(items: string[]): string {
  return and.format(items);
}

/** Rows as aligned text: `left` columns to the left and the rest to the right. Long cells wrap. */
export function columns(cells: Lines[][], left = 1, widest = WIDTH): string {
  const rows = cells.map((row) => row.map((lines) => lines.map(printable).join("\n")));
  const layout = rows[0]!.map((_, column) => ({
    alignment: column < left ? ("left" as const) : ("right" as const),
    width: Math.min(
      widest,
      Math.max(1, ...rows.flatMap((row) => row[column]!.split("\n").map(({ length }) => length))),
    ),
    paddingLeft: column === 0 ? 0 : 2,
    paddingRight: 0,
    wrapWord: true,
  }));
  const text = table(rows, {
    border: getBorderCharacters("void"),
    drawHorizontalLine: () => false,
    drawVerticalLine: () => false,
    columns: layout,
  });
  return text.replace(/ +$/gm, "").trimEnd();
}

/** The same for cells of one line each. */
export function textTable(rows: string[][], left: number, widest?: number): string {
  return columns(
    rows.map((row) => row.map((cell) => [cell])),
    left,
    widest,
  );
}

/** Lines of prose, wrapped to the terminal's width. */
export function prose(lines: string[]): string {
  return lines.length > 0 ? columns(lines.map((line) => [[line]])) : "";
}
