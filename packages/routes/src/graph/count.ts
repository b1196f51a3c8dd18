// Counts routes: a state has as many as the states one jump on have together. It counts in floats for as
// long as that is exact, and from there in bigints.
import type { Budget, River } from "@frog-jump/toolkit";
import { Digits } from "../digits.js";
import { BANK, FASTER, floatOf, SAME, SLOWER, START, STATE, WATER } from "./layout.js";
import type { Room } from "./room.js";

/** Below this, a count is exact as a float. */
const EXACT = 2 ** 53;
/** What a bigint takes besides its digits, with its place in a list. */
const BIGINT_BYTES = 24;

/** Every state is in reach, so the frog has at least as many routes as any of them. So it can stop at `atMost`. */
export function countInGraph({ budget }: River, room: Room, atMost?: bigint): bigint {
  const { words, floats: rough } = room;
  rough[floatOf(WATER)] = 0;
  rough[floatOf(BANK)] = 1;
  for (let state = room.latest | 0; state >= START; state = (state - STATE) | 0) {
    budget.tickAt(state >> 2);
    const count = roughCount(words, rough, state);
    if (count >= EXACT) {
      const isEnough = atMost !== undefined && atMost < EXACT;
      return isEnough ? atMost : countLarge(room, state, budget, atMost);
    }
    rough[floatOf(state)] = count;
  }
  const routes = BigInt(rough[floatOf(START)]!);
  return atMost !== undefined && atMost < routes ? atMost : routes;
}

function roughCount(words: Int32Array, rough: Float64Array, state: number): number {
  return (
    rough[floatOf(words[state | SLOWER]!)]! +
    rough[floatOf(words[state | SAME]!)]! +
    rough[floatOf(words[state | FASTER]!)]!
  );
}

/** Goes on from `first`. A long river's counts are long too, so only those that a link can still reach are kept. */
function countLarge(room: Room, first: number, budget: Budget, atMost?: bigint): bigint {
  const { words, floats: rough } = room;
  const digits = new Digits();
  const slots = longestLink(words, first, budget) / STATE + 1;
  const large = new Array<bigint>(slots).fill(0n);
  const slotOf = (state: number) => (state / STATE) % slots;
  let charged = 0;
  for (let state = first; state >= START; state -= STATE) {
    budget.tickAt(state >> 2);
    const estimate = roughCount(words, rough, state);
    if (estimate >= EXACT) {
      let count: bigint | undefined;
      for (let way = SLOWER; way <= FASTER; way++) {
        const next = words[state | way]!;
        const small = rough[floatOf(next)]!;
        if (small === 0) continue;
        const onward = small < EXACT ? BigInt(small) : large[slotOf(next)]!;
        // With one way on, as most states have, the count is shared and nothing is added.
        if (count === undefined) count = onward;
        else {
          count += onward;
          digits.allowFor(count);
          const held = slots * (BIGINT_BYTES + digits.bytes);
          budget.charge(held - charged);
          charged = held;
          budget.tick(digits.bytes >> 4);
        }
      }
      if (atMost !== undefined && count! >= atMost) return atMost;
      large[slotOf(state)] = count!;
    }
    rough[floatOf(state)] = estimate;
  }
  return large[slotOf(START)]!;
}

/** The most by which a state up to `last` is below one that it links to. */
function longestLink(words: Int32Array, last: number, budget: Budget): number {
  let longest = 0;
  for (let state = START; state <= last; state += STATE) {
    budget.tickAt(state >> 2);
    for (let way = SLOWER; way <= FASTER; way++)
      longest = Math.max(longest, words[state | way]! - state);
  }
  return longest;
}
