// Takes the stones in reach from the last one back, so that each state can be given a value from those
// of the states one jump on. Time: a step per state that has a value. Memory: the values in flight.
import type { States } from "@frog-jump/bitset-dp/internal";
import { highest, type River } from "@frog-jump/toolkit";

/** About what a value takes in a `Map`, besides any digits. */
export const ENTRY_BYTES = 80;

export interface Visit<Value> {
  readonly isLast: boolean;
  /** Among these are all the jumps that land here. */
  readonly jumps: readonly number[];
  lands(jump: number): boolean;
  /** For a jump that leaves this stone, the value of the state that it leads to. */
  readonly onward: ReadonlyMap<number, Value>;
  /** For the visitor to fill: the value of landing here with a jump. */
  readonly values: Map<number, Value>;
}

export function* stonesBack<Value>(
  { stones, count, budget }: River,
  states: States,
  entryBytes = () => ENTRY_BYTES,
): Generator<Visit<Value>> {
  const span = stones[count - 1]! - stones[0]!;
  const departures = new Map<number, Map<number, Value>>();
  let entries = 0;
  let charged = 0;

  for (const { start, jumps, landed } of states.backwards()) {
    const bytesEach = entryBytes();
    let ground = jumps.reduce((bits, jump) => bits | landed[jump]!, 0);
    for (; ground !== 0; ground ^= 1 << highest(ground)) {
      const distance = start + highest(ground);
      const lands = (jump: number) => ((landed[jump]! >> distance) & 1) === 1;
      const onward = departures.get(distance) ?? new Map();
      const values = new Map<number, Value>();
      departures.delete(distance);
      yield { isLast: distance === span, jumps, lands, onward, values };

      for (const [jump, value] of values) {
        const from = distance - jump;
        departures.set(from, (departures.get(from) ?? new Map()).set(jump, value));
        budget.tick(Math.ceil(bytesEach / 8));
      }
      entries += values.size - onward.size;
      const bytes = Math.ceil(entries * bytesEach);
      budget.charge(bytes - charged);
      charged = bytes;
    }
  }
}
