// The summary ranks solvers within a group: rivers of one kind, and of about one size.

import { count } from "@frog-jump/present";
import { families } from "@frog-jump/rivers";
import { RANDOM } from "@frog-jump/rivers/parts";
import type { Cell } from "../results.js";
import { groupBy, isTimed } from "./analysis.js";
import { riverName } from "./format.js";

export interface Group {
  readonly name: string;
  /** For each river, or batch of rivers, the cells of all the solvers. */
  readonly rivers: Cell[][];
}

/** A river that no solver was timed on says nothing, and nor does one that a shortcut settles. */
export function groups(cells: Cell[]): Group[] {
  const rivers = groupBy(cells, riverName).filter((own) => own.some(isTimed) && !own[0]!.shortcut);
  return groupBy(rivers, ([cell]) => kindOf(cell!)).map((rivers) => {
    const first = rivers[0]![0]!;
    return { name: rivers.length > 1 ? kindOf(first) : riverName(first), rivers };
  });
}

/** The file that a river came from. The rivers of one file are named `FILE #1`, `FILE #2`, … */
export function fileOf({ river }: Cell): string | undefined {
  const ours = [RANDOM, ...families].some(({ name }) => name === river);
  return ours ? undefined : river.replace(/ #\d+$/, "");
}

function kindOf(cell: Cell): string {
  const file = fileOf(cell);
  if (file === undefined)
    return `${cell.river === RANDOM.name ? RANDOM.name : "hard families"} at ${count(cell.size)}`;
  const least = 10 ** Math.floor(Math.log10(cell.size));
  return `${file} at ${least} to ${10 * least - 1} stones`;
}
