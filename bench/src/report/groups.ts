// The summary ranks solvers within a group: rivers of one kind, and of about one size.

import { count } from "@frog-jump/present";
import { families } from "@frog-jump/rivers";
import { RANDOM } from "@frog-jump/rivers/parts";
import type { Cell, Place, Results } from "../results.js";
import { groupBy, isTimed } from "./analysis.js";
import { riverName } from "./format.js";

export interface Group {
  readonly name: string;
  /** For each river, or batch of rivers, the cells of all the solvers. */
  readonly rivers: Cell[][];
  /** If the run was cut short before it finished this group: how many of its rivers it measured. */
  readonly onlyMeasured?: string;
}

/** A river that no solver was timed on says nothing, and nor does one that a shortcut settles. */
export function groups({ cells, interrupted, unfinished }: Results): Group[] {
  const all = groupBy(cells, riverName);
  const telling = all.filter((own) => own.some(isTimed) && !own[0]!.shortcut);
  const places = groupBy([...telling.map(([cell]) => cell!), ...(unfinished ?? [])], kindOf);
  return places.map((own) => {
    const names = new Set(own.map(riverName));
    const kind = kindOf(own[0]!);
    const left = unfinished?.filter((place) => kindOf(place) === kind).length;
    const measured = left === undefined ? `${names.size}` : `${names.size - left} of ${names.size}`;
    return {
      name: names.size > 1 ? kind : riverName(own[0]!),
      rivers: telling.filter(([cell]) => kindOf(cell!) === kind),
      // Older results do not say what was left, so any group may be unfinished.
      onlyMeasured: (left === undefined ? interrupted : left > 0) ? measured : undefined,
    };
  });
}

/** The file that a river came from. The rivers of one file are named `FILE #1`, `FILE #2`, … */
export function fileOf({ river }: Place): string | undefined {
  const ours = [RANDOM, ...families].some(({ name }) => name === river);
  return ours ? undefined : river.replace(/ #\d+$/, "");
}

/** The name of the set that a river is in. */
export function kindOf(cell: Place): string {
  const file = fileOf(cell);
  if (file === undefined)
    return `${cell.river === RANDOM.name ? RANDOM.name : "hard families"} at ${count(cell.size)}`;
  const least = 10 ** Math.floor(Math.log10(cell.size));
  return `${file} at ${least} to ${10 * least - 1} stones`;
}
