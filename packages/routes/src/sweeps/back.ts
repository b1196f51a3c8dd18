// Gives each usable state a value from those of the states one jump on, from the far bank back. It is
// for rivers whose states are too many to number: it keeps only the values that are in flight.
// Time: a step per usable state. Memory: the sweep's, and the values in flight.
import type { States } from "@frog-jump/bitset-dp/internal";
import { type River, seek } from "@frog-jump/toolkit";
import { Flights } from "./flights.js";

export interface Tally<Value> {
  readonly none: Value;
  /** The value of a state on the last stone. */
  across(): Value;
  /** The value of a state that has `legal` jumps, of which `onward[from..to)` are on a route. */
  combine(onward: readonly Value[], from: number, to: number, legal: number): Value;
  /** Is told, after each stone, that it used up `onward[0..spent)`, and how many are left. True ends the pass. */
  settle?(onward: readonly Value[], spent: number, inFlight: number): boolean;
}

/** The value of the first state, or undefined if the tally ended the pass. The river is crossable. */
export function tallyBack<Value>(
  river: River,
  states: States,
  tally: Tally<Value>,
): Value | undefined {
  const { stones, count, budget } = river;
  const flights = new Flights(river, states.width, tally.none);
  let stone = count - 1;
  for (const { start, jumps, landed } of states.backwards()) {
    for (; stone >= 0 && stones[stone]! - stones[0]! >= start; stone--) {
      budget.tickAt(stone);
      const bit = 1 << (stones[stone]! - stones[0]!);
      let spent = 0;
      if (stone === count - 1) {
        const arrivals = jumps.filter((jump) => (landed[jump]! & bit) !== 0);
        for (const jump of arrivals.reverse()) flights.add(stone, jump, tally.across());
      } else if (flights.hasAnyFrom(stone)) {
        spent = valueStates(river, stone, landed, bit, flights, tally);
      } else continue;
      if (tally.settle?.(flights.takenValues, spent, flights.size)) return undefined;
    }
  }
  return flights.ofFirstStone;
}

/**
 * Values the states from which a usable jump leaves this stone, and returns how many such jumps there are. A jump
 * lands here if `landed[jump]` has the `bit`.
 */
function valueStates<Value>(
  river: River,
  stone: number,
  landed: Int32Array,
  bit: number,
  flights: Flights<Value>,
  tally: Tally<Value>,
): number {
  const taken = flights.take(stone);
  const { takenJumps: jumps, takenValues: values } = flights;
  // Invariant: `jumps[from..to)` are those within 1 of `before`.
  let from = 0;
  let to = 0;
  let target = stone + 1;
  for (let before = 0; from < taken; before++) {
    before = Math.max(before, jumps[from]! - 1);
    while (to < taken && jumps[to]! <= before + 1) to++;
    if ((landed[before]! & bit) !== 0) {
      let legal = to - from;
      if (legal < 3) {
        // The others may be legal too, and lead nowhere.
        const { stones, count } = river;
        const low = stones[stone]! + before - 1;
        target = seek(stones, low, target, count);
        legal = 0;
        while (target + legal < count && stones[target + legal]! - low <= 2) legal++;
      }
      flights.add(stone, before, tally.combine(values, from, to, legal));
    }
    if (jumps[from]! < before) from++;
  }
  river.budget.tick(3 * taken);
  return taken;
}
