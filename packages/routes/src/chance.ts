// The chance that a frog which picks evenly among its legal jumps gets across. Every state in reach gets
// a value, if only 0, so the values one jump on from a state are those of all its legal jumps.
// Time: a step per state. Memory: the sweep's, and the chances in flight.
import type { States } from "@frog-jump/bitset-dp/internal";
import type { River } from "@frog-jump/toolkit";
import { stonesBack } from "./back.js";

export function chance(river: River, states: States): number {
  // The first stone comes last, and has one state.
  let latest = 0;
  for (const { isLast, jumps, lands, onward, values } of stonesBack<number>(river, states)) {
    river.budget.tick(jumps.length);
    for (const jump of jumps.filter(lands)) {
      latest = isLast ? 1 : meanOf([onward.get(jump - 1), onward.get(jump), onward.get(jump + 1)]);
      values.set(jump, latest);
    }
  }
  return latest;
}

/** A jump into the water has no chance at all, and is not picked. */
export function meanOf(chances: (number | undefined)[]): number {
  const legal = chances.filter((one) => one !== undefined);
  return legal.reduce((a, b) => a + b, 0) / Math.max(legal.length, 1);
}
