// Counts routes from the far bank back: a state has as many as the states one jump on have together.
import type { States } from "@frog-jump/bitset-dp/internal";
import type { River } from "@frog-jump/toolkit";
import { Digits } from "../digits.js";
import { tallyBack } from "./back.js";

/**
 * Every state that it counts from is in reach, so the counts in flight are of different routes, and their
 * total never falls. So it can stop as soon as that is `atMost`.
 */
export function countBySweep(river: River, states: States, atMost?: bigint): bigint {
  const { budget } = river;
  const digits = new Digits();
  /** Kept only if there is an `atMost`. */
  let total = 0n;
  let charged = 0;

  function inFlight(count: bigint): bigint {
    digits.allowFor(count);
    budget.tick(digits.bytes >> 4);
    if (atMost !== undefined) total += count;
    return count;
  }

  const routes = tallyBack<bigint>(river, states, {
    none: 0n,
    across: () => inFlight(1n),
    combine(counts, from, to) {
      let sum = counts[from]!;
      for (let way = from + 1; way < to; way++) sum += counts[way]!;
      return inFlight(sum);
    },
    settle(counts, spent, left) {
      budget.charge(left * digits.bytes - charged);
      charged = left * digits.bytes;
      if (atMost === undefined) return false;
      for (let way = 0; way < spent; way++) total -= counts[way]!;
      return total >= atMost;
    },
  });
  return routes ?? atMost!;
}
