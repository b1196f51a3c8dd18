// Rows as aligned text, for a terminal.
import { getBorderCharacters, table } from "table";
import { printable } from "./printable.js";

export const WIDTH = 100;

/** Its text, or its lines. */
export type Cell = string | readonly string[];

export interface Layout {
  /** Whether a column is aligned to the left. By default only the first is. */
  isLeft?(column: number): boolean;
  /** A longer cell wraps. */
  readonly widest?: number;
  /** The least widths, for rows that are printed one at a time. */
  readonly least?: readonly number[];
}

export function textTable(cells: readonly (readonly Cell[])[], layout: Layout = {}): string {
  const { isLeft = (column) => column === 0, widest = WIDTH, least = [] } = layout;
  const rows = cells.map((row) => row.map((cell) => [cell].flat().map(printable)));
  const columns = rows[0]!.map((_, column) => {
    const lengths = rows.flatMap((row) => row[column]!.map(({ length }) => length));
    return {
      alignment: isLeft(column) ? ("left" as const) : ("right" as const),
      width: Math.min(widest, Math.max(least[column] ?? 1, ...lengths)),
      paddingLeft: column === 0 ? 0 : 2,
      paddingRight: 0,
      wrapWord: true,
    };
  });
  const text = table(
    rows.map((row) => row.map((lines) => lines.join("\n"))),
    {
      border: getBorderCharacters("void"),
      drawHorizontalLine: () => false,
      drawVerticalLine: () => false,
      columns,
    },
  );
  return text.replace(/ +$/gm, "").trimEnd();
}

/** Paragraphs, wrapped to the terminal's width. */
export function prose(paragraphs: readonly string[]): string {
  return paragraphs.length > 0 ? textTable(paragraphs.map((paragraph) => [paragraph])) : "";
}
