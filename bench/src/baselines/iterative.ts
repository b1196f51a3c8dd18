// The search of recursive.ts with a stack of its own, for routes too long for recursion. Keep it plain.
import type { Outcome, Solver, Stones } from "@frog-jump/core-types";

export const solver: Solver = { name: "iterative", findsFewestJumps: false, canCross, solve };

interface Visit {
  readonly stone: number;
  readonly jump: number;
  readonly previous?: Visit;
}

function canCross(stones: Stones): boolean {
  return furthestVisit(stones).stone === stones.length - 1;
}

function solve(stones: Stones): Outcome {
  const last = furthestVisit(stones);
  if (last.stone < stones.length - 1) return { crossable: false, furthest: stones[last.stone]! };
  const path: number[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.previous)
    path.push(stones[visit.stone]!);
  return { crossable: true, path: path.reverse() };
}

function furthestVisit(stones: Stones): Visit {
  let furthest: Visit = { stone: 0, jump: 0 };
  const waiting = [furthest];
  const tried = new Set<number>();
  while (waiting.length > 0 && furthest.stone < stones.length - 1) {
    const visit = waiting.pop()!;
    if (visit.stone > furthest.stone) furthest = visit;
    for (let stone = visit.stone + 1; stone < stones.length; stone++) {
      const jump = stones[stone]! - stones[visit.stone]!;
      if (jump > visit.jump + 1) break;
      const state = stone * stones.length + jump;
      if (jump < visit.jump - 1 || tried.has(state)) continue;
      tried.add(state);
      waiting.push({ stone, jump, previous: visit });
    }
  }
  return furthest;
}
