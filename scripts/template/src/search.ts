// A forward pass: each stone hands the jumps that leave it on to the stones they land on.
// Time: O(states * log jump). Memory: three words per state.
import type { Outcome } from "@frog-jump/core-types";
import { type River, seek } from "@frog-jump/toolkit";

// A state is an offset into `states`; 0 is none.
const JUMP = 0;
const PARENT = 1;
/** The next state on the same stone. */
const NEXT = 2;
const SIZE = 3;

export function search({ stones, count, budget }: River): Outcome {
  // Arrays come from the budget, which is what enforces `maxMemoryBytes`.
  const firstState = budget.ints(count);
  const lastTriedFrom = budget.ints(count + 1).fill(-1);
  let states = budget.ints(4 * SIZE);
  let end = 2 * SIZE;
  let furthest = 0;

  // The frog rests on the first stone as if after a jump of 0.
  firstState[0] = SIZE;
  // Invariant: every reachable state of `stone` is on its list, once.
  for (let stone = 0; stone <= furthest; stone++) {
    for (let state = firstState[stone]!; state !== 0; state = states[state + NEXT]!) {
      // This is what enforces `timeoutMs`.
      budget.tick();
      const before = states[state + JUMP]!;
      for (let jump = Math.max(before - 1, 1); jump <= before + 1; jump++) {
        if (lastTriedFrom[jump] === stone) continue;
        lastTriedFrom[jump] = stone;
        const landing = seek(stones, stones[stone]! + jump, stone, count);
        if (stones[landing] !== stones[stone]! + jump) continue;

        if (end === states.length) states = budget.grow(states);
        states[end + JUMP] = jump;
        states[end + PARENT] = state;
        states[end + NEXT] = firstState[landing]!;
        firstState[landing] = end;
        end += SIZE;
        furthest = Math.max(furthest, landing);
      }
    }
  }

  // `+ 0` turns -0 into 0, which is what every strategy reports.
  let position = stones[furthest]! + 0;
  if (furthest < stones.length - 1) return { crossable: false, furthest: position };
  const path: number[] = [];
  for (let state = firstState[furthest]!; state !== 0; state = states[state + PARENT]!) {
    path.push(position);
    position -= states[state + JUMP]!;
  }
  return { crossable: true, path: path.reverse() };
}
