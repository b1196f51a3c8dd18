// The textbook solution, a Map of Sets. It checks nothing, and has no limits. Keep it plain: speeds
// are measured against it.
import type { Outcome, Solver, Stones } from "@frog-jump/core-types";

/** A position, and the jump that landed on it. */
export type Frog = readonly [position: number, jump: number];

export const textbook: Solver = { name: "map-of-sets", findsFewestJumps: false, canCross, solve };

export function canCross(stones: Stones): boolean {
  return landings(stones).get(stones[stones.length - 1]!)!.size > 0;
}

function solve(stones: Stones): Outcome {
  const jumpsTo = landings(stones);
  let stone = stones.length - 1;
  while (jumpsTo.get(stones[stone]!)!.size === 0) stone--;
  let position = stones[stone]!;
  if (stone < stones.length - 1) return { crossable: false, furthest: position };

  const path = [position];
  let [jump = 0] = jumpsTo.get(position)!;
  while (jump > 0) {
    position -= jump;
    path.push(position);
    const jumps = jumpsTo.get(position)!;
    if (!jumps.has(jump)) jump += jumps.has(jump - 1) ? -1 : 1;
  }
  return { crossable: true, path: path.reverse() };
}

/** For each position, the jumps that can land on it. A caller may set other `starts`, or forbid some jumps. */
export function landings(
  stones: Stones,
  starts: readonly Frog[] = [[stones[0]!, 0]],
  forbids?: (position: number, before: number, jump: number) => boolean,
): Map<number, Set<number>> {
  const jumpsTo = new Map<number, Set<number>>();
  for (let stone = 0; stone < stones.length; stone++) jumpsTo.set(stones[stone]!, new Set());
  for (const [position, jump] of starts) jumpsTo.get(position)!.add(jump);
  for (const [position, jumps] of jumpsTo) {
    for (const jump of jumps) {
      for (let next = Math.max(jump - 1, 1); next <= jump + 1; next++) {
        if (!forbids?.(position, jump, next)) jumpsTo.get(position + next)?.add(next);
      }
    }
  }
  return jumpsTo;
}
