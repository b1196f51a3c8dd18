// The benchmark's own words for its figures.
import { count, factor } from "@frog-jump/present";
import type { Cell, Subject } from "../results.js";
import type { Ratio } from "./ratio.js";

/** For a table whose first two columns are names. */
export const TWO_NAMES = { isLeft: (column: number) => column < 2 };

export function range({ low, high }: Ratio): string {
  return high === Infinity ? "unknown" : `${factor(low)}–${factor(high)}`;
}

export function riverName({ river, size }: Pick<Subject, "river" | "size">): string {
  return `${river} ${count(size)}`;
}

/** What became of a cell, in a word. */
export function statusOf({ status, barred }: Cell): string {
  return barred ? "unqualified" : status;
}
