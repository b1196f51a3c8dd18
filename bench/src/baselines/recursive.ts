// The fastest plain solution on ordinary rivers: recursion, a scan of the stones ahead, and a set of the
// states tried. Keep it plain. It takes a frame for each jump, so a long route overflows the stack.
import type { Outcome, Solver, Stones } from "@frog-jump/core-types";

export const solver: Solver = { name: "recursive", findsFewestJumps: false, canCross, solve };

function canCross(stones: Stones): boolean {
  return crosses(stones, 0, 0, new Set());
}

function solve(stones: Stones): Outcome {
  const tried = new Set<number>();
  const path: number[] = [];
  if (crosses(stones, 0, 0, tried, path)) return { crossable: true, path: path.reverse() };
  let latest = 0;
  for (const state of tried) latest = Math.max(latest, state);
  return { crossable: false, furthest: stones[Math.floor(latest / stones.length)]! };
}

/** A `path` is filled from the last stone back, as the recursion unwinds. */
function crosses(stones: Stones, stone: number, jump: number, tried: Set<number>, path?: number[]) {
  // No two states share a number, since a jump is never longer than the count of stones before it.
  const state = stone * stones.length + jump;
  if (tried.has(state)) return false;
  tried.add(state);
  let found = stone === stones.length - 1;
  for (let landing = stone + 1; !found && landing < stones.length; landing++) {
    const next = stones[landing]! - stones[stone]!;
    if (next > jump + 1) break;
    found = next >= jump - 1 && crosses(stones, landing, next, tried, path);
  }
  if (found) path?.push(stones[stone]!);
  return found;
}
