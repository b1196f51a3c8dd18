// The benchmark's own words for its figures.
import { count, duration, factor } from "@frog-jump/present";
import type { Cell, Place } from "../results.js";
import type { Ratio } from "./ratio.js";

/** For a table whose first two columns are names. */
export const TWO_NAMES = { isLeft: (column: number) => column < 2 };

export function range({ low, high }: Ratio): string {
  return high === Infinity ? "unknown" : `${factor(low)}–${factor(high)}`;
}

export function riverName({ river, size }: Place): string {
  return `${river} ${count(size)}`;
}

/** Older results lack it. */
export function firstCall(cell: Cell): string {
  return cell.status === "ok" && cell.firstMs !== undefined ? duration(cell.firstMs) : "";
}

/** What became of a cell, in a word. */
export function statusOf({ status, barred }: Cell): string {
  return barred ? "unqualified" : status;
}
