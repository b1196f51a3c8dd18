import type { Outcome } from "@frog-jump/core-types";

/** A longer list shows this many at each end. */
const ENDS = 8;

export function formatText(outcome: Outcome, stones: number[]): string {
  if (!outcome.crossable) {
    return `Not crossable: the furthest stone in reach is ${outcome.furthest}, and the last is ${stones.at(-1)}.`;
  }
  const { path } = outcome;
  const jumps = path.slice(1).map((position, step) => position - path[step]!);
  if (jumps.length === 0) return `Crossable: the frog starts on the last stone, ${path[0]}.`;
  return [
    `Crossable in ${jumps.length} ${jumps.length === 1 ? "jump" : "jumps"}.`,
    `Route: ${shorten(path)}`,
    `Jumps: ${shorten(jumps)}`,
    ...(isLong(path) ? ["Use --format json for the whole route."] : []),
  ].join("\n");
}

function isLong(list: number[]): boolean {
  return list.length > 3 * ENDS;
}

function shorten(list: number[]): string {
  if (!isLong(list)) return list.join(" ");
  return [
    ...list.slice(0, ENDS),
    `... ${list.length - 2 * ENDS} more ...`,
    ...list.slice(-ENDS),
  ].join(" ");
}
