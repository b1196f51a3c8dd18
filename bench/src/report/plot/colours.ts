import { createHash } from "node:crypto";

/** Okabe and Ito's colours, which stay apart for colour-blind readers. The baselines are grey. */
const COLOURS = new Map([
  ["auto", "#009e73"],
  ["bitset-dp", "#0072b2"],
  ["bitset-dp/portable", "#56b4e9"],
  ["list-dp", "#d55e00"],
  ["memo-dfs", "#cc79a7"],
  ["bfs", "#e69f00"],
  ["byte-table", "#666666"],
  ["recursive", "#a6a6a6"],
  ["iterative", "#8c8c8c"],
  ["map-of-sets", "#222222"],
]);

/** It depends on the name alone, so a solver has the same colour in every plot. */
export function colourOf(solver: string): string {
  const hue = createHash("sha256").update(solver).digest().readUInt16BE() % 360;
  return COLOURS.get(solver) ?? `hsl(${hue}, 60%, 45%)`;
}
