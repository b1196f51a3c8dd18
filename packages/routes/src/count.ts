// Counts routes from the last stone back, through reachable states only. Every partial route can
// then be completed, so their number never falls, and the count can stop once it is large enough.
// Time: a bigint addition per usable state. Memory: the sweep's, and the counts in flight.
import type { States } from "@frog-jump/bitset-dp/internal";
import type { River } from "@frog-jump/toolkit";
import { ENTRY_BYTES, stonesBack } from "./back.js";

export function count(river: River, states: States, atMost?: bigint): bigint {
  // Invariant: this is the sum of all the counts in flight. At the end, it is the number of routes.
  let total = 0n;
  let entryBytes = ENTRY_BYTES;
  const weigh = () => {
    entryBytes = ENTRY_BYTES + total.toString(16).length / 2;
    return entryBytes;
  };
  for (const { isLast, jumps, lands, onward, values } of stonesBack<bigint>(river, states, weigh)) {
    const arrive = (jump: number, routes: bigint) => {
      if (!lands(jump)) return;
      river.budget.tick(Math.ceil(entryBytes / 16));
      values.set(jump, (values.get(jump) ?? 0n) + routes);
      total += routes;
    };
    if (isLast) for (const jump of jumps) arrive(jump, 1n);
    for (const [jump, routes] of onward) {
      total -= routes;
      for (let before = jump - 1; before <= jump + 1; before++) arrive(before, routes);
    }
    if (atMost !== undefined && total >= atMost) return atMost;
  }
  return total;
}
