// Counts routes from the far bank back: a state has as many as the states one jump on have together.
import type { States } from "@frog-jump/bitset-dp/internal";
import type { Budget, River } from "@frog-jump/toolkit";
import { tallyBack } from "./back.js";
import { buildGraph } from "./graph.js";
import { BANK, FASTER, floatOf, NEXT, SAME, SLOWER, START, STATE, WATER } from "./layout.js";
import type { Room } from "./room.js";
import type { Start } from "./start.js";

/** Below this, a count is exact as a float. */
const EXACT = 2 ** 53;

/** Counts in floats, and then again in bigints for those states whose counts are too large for that. */
export function countByGraph(
  river: River,
  start: Start,
  room: Room,
  atMost?: bigint,
): bigint | undefined {
  const crossable = buildGraph(river, start, room);
  if (crossable === undefined) return undefined;
  if (!crossable) return 0n;
  const { words, floats: rough } = room;
  rough[floatOf(WATER)] = 0;
  rough[floatOf(BANK)] = 1;
  for (let state = room.latest; state >= START; state -= STATE) {
    river.budget.tickAt(state >> 3);
    rough[floatOf(state)] =
      rough[floatOf(words[state | SLOWER]!)]! +
      rough[floatOf(words[state | SAME]!)]! +
      rough[floatOf(words[state | FASTER]!)]!;
  }
  const routes = rough[floatOf(START)]!;
  return routes < EXACT ? capped(BigInt(routes), atMost) : countLarge(room, river.budget, atMost);
}

function countLarge({ latest, words, floats: rough }: Room, budget: Budget, atMost?: bigint) {
  const digits = new Digits();
  // A state whose count is large keeps, in its word NEXT, where that is in this list.
  const large: bigint[] = [];
  for (let state = latest; state >= START; state -= STATE) {
    budget.tick();
    if (rough[floatOf(state)]! < EXACT) continue;
    let count: bigint | undefined;
    for (let way = SLOWER; way <= FASTER; way++) {
      const next = words[state | way]!;
      const small = rough[floatOf(next)]!;
      if (small === 0) continue;
      const onward = small < EXACT ? BigInt(small) : large[words[next | NEXT]!]!;
      // With one way on, as most states have, the count is shared and nothing is added.
      if (count === undefined) count = onward;
      else {
        count += onward;
        digits.allowFor(count);
        budget.charge(BIGINT_BYTES + digits.bytes);
        budget.tick(digits.bytes >> 4);
      }
    }
    if (atMost !== undefined && count! >= atMost) return atMost;
    words[state | NEXT] = large.length;
    large.push(count!);
  }
  return large.at(-1)!;
}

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

function capped(count: bigint, atMost = count): bigint {
  return count < atMost ? count : atMost;
}

/** What a bigint takes besides its digits. */
const BIGINT_BYTES = 16;

/** The size of the largest count so far. To compare with a bound is far quicker than to measure each. */
class Digits {
  bytes = 8;
  private bound = 1n << 64n;

  allowFor(count: bigint): void {
    if (count < this.bound) return;
    this.bound <<= 64n;
    this.bytes += 8;
  }
}
