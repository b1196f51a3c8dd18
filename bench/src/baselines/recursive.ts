// The solution that most people write first: recursion, with a set of the states that have failed.
// Keep it plain. It takes a frame for each jump, so a long route overflows the stack.
import type { Outcome, Solver, Stones } from "@frog-jump/core-types";

export const solver: Solver = { name: "recursive", findsFewestJumps: false, canCross, solve };

function canCross(stones: Stones): boolean {
  return solve(stones).crossable;
}

function solve(stones: Stones): Outcome {
  const ground = new Set(Array.from(stones));
  const failed = new Set<string>();
  const last = stones[stones.length - 1]!;
  /** From the last stone back, as the recursion unwinds. */
  const path: number[] = [];
  let furthest = stones[0]!;

  function crosses(position: number, jump: number): boolean {
    const state = `${position},${jump}`;
    if (failed.has(state)) return false;
    furthest = Math.max(furthest, position);
    let found = position === last;
    for (let next = jump + 1; !found && next >= Math.max(jump - 1, 1); next--) {
      found = ground.has(position + next) && crosses(position + next, next);
    }
    if (found) path.push(position);
    else failed.add(state);
    return found;
  }

  return crosses(stones[0]!, 0)
    ? { crossable: true, path: path.reverse() }
    : { crossable: false, furthest };
}
