// The stones that lie on a route. A state is usable if it is in reach, and a usable state is one jump on.
import type { States } from "@frog-jump/bitset-dp/internal";
import { highest, type River, seek } from "@frog-jump/toolkit";

// A departure is a jump, the positions in a block from which it leads across, and the next one.
const JUMP = 0;
const BITS = 1;
const NEXT = 2;
const SIZE = 3;

/** The sweep in reverse: a step per row of 32 states, in the sweep's memory and the usable rows in flight. */
export function usableBySweep({ stones, count, budget }: River, states: States): number[] {
  const { starts } = states;
  const origin = stones[0]!;
  const heads = budget.ints(starts.length);
  const leaving = budget.ints(states.width + 1);
  let pool = budget.ints(5 * SIZE);
  let end = SIZE;
  let free = 0;

  function depart(from: number, start: number, jump: number, bits: number): void {
    if (bits === 0) return;
    const block = seek(starts, start, Math.max(from - (jump >> 5) - 1, 0), from);
    if (free === 0) {
      if (end + SIZE > pool.length) pool = budget.grow(pool);
      free = end;
      end += SIZE;
    }
    const entry = free;
    free = pool[entry + NEXT]!;
    pool[entry + JUMP] = jump;
    pool[entry + BITS] = bits;
    pool[entry + NEXT] = heads[block]!;
    heads[block] = entry;
  }

  const positions: number[] = [];
  // On the last stone, every state is usable.
  let goal = 1 << (stones[count - 1]! - origin);
  // Invariant: a block's departures are all the usable jumps from it to a later block.
  for (const { block, start, jumps, landed } of states.backwards()) {
    const touched: number[] = [];
    for (let entry = heads[block]!; entry !== 0; entry = heads[block]!) {
      touched.push(pool[entry + JUMP]!);
      leaving[pool[entry + JUMP]!]! |= pool[entry + BITS]!;
      heads[block] = pool[entry + NEXT]!;
      pool[entry + NEXT] = free;
      free = entry;
    }
    const wins = (jump: number) =>
      landed[jump]! &
      (goal | leaving[Math.max(jump - 1, 0)]! | leaving[jump]! | leaving[jump + 1]!);

    // Jumps under 32 can chain inside the block.
    const short = jumps.filter((jump) => jump > 0 && jump < 32);
    for (let changed = true; changed; ) {
      changed = false;
      for (const jump of short) {
        const fresh = (wins(jump) >>> jump) & ~leaving[jump]!;
        leaving[jump]! |= fresh;
        changed ||= fresh !== 0;
      }
    }

    let ground = 0;
    for (const jump of jumps) {
      const bits = wins(jump);
      const near = start - (jump & ~31);
      ground |= bits;
      if (jump >= 32) depart(block, near, jump, bits >>> jump);
      depart(block, near - 32, jump, (bits << 1) << ~jump);
    }
    for (; ground !== 0; ground ^= 1 << highest(ground))
      positions.push(origin + start + highest(ground));
    for (const jump of [...touched, ...short]) leaving[jump] = 0;
    goal = 0;
  }
  return positions.reverse();
}
