// Counts routes from the last stone back, through reachable states only. Every partial route can
// then be completed, so their number never falls, and the count can stop once it is large enough.
// Time: a bigint addition per usable state. Memory: the sweep's, and the counts in flight.
import type { States } from "@frog-jump/bitset-dp/internal";
import { highest, type River } from "@frog-jump/toolkit";

/** About what a count takes in a `Map`, besides its digits. */
const ENTRY_BYTES = 80;

export function count({ stones, count, budget }: River, states: States, atMost?: bigint): bigint {
  const span = stones[count - 1]! - stones[0]!;
  /** For a distance, each jump that leaves it, with the number of ways across that start so. */
  const departures = new Map<number, Map<number, bigint>>();
  let entries = 0;
  let charged = 0;
  // Invariant: this is the sum of all the departures. At the end, it is the number of routes.
  let total = 0n;

  for (const { start, jumps, landed } of states.backwards()) {
    const entryBytes = ENTRY_BYTES + total.toString(16).length / 2;
    let ground = jumps.reduce((bits, jump) => bits | landed[jump]!, 0);
    for (; ground !== 0; ground ^= 1 << highest(ground)) {
      const distance = start + highest(ground);
      const ways = new Map<number, bigint>();
      const arrive = (jump: number, count: bigint) => {
        if (((landed[jump]! >> distance) & 1) === 0) return;
        budget.tick(Math.ceil(entryBytes / 16));
        ways.set(jump, (ways.get(jump) ?? 0n) + count);
        total += count;
      };
      if (distance === span) for (const jump of jumps) arrive(jump, 1n);
      for (const [jump, count] of departures.get(distance) ?? []) {
        total -= count;
        entries--;
        for (let before = jump - 1; before <= jump + 1; before++) arrive(before, count);
      }
      departures.delete(distance);
      if (atMost !== undefined && total >= atMost) return atMost;

      for (const [jump, count] of ways) {
        const from = distance - jump;
        departures.set(from, (departures.get(from) ?? new Map()).set(jump, count));
      }
      entries += ways.size;
      const bytes = Math.ceil(entries * entryBytes);
      budget.charge(bytes - charged);
      charged = bytes;
    }
  }
  return total;
}
