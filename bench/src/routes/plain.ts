// What a game's developer would write in place of `routes`: a queue, or a search with a memo.
// Keep it plain, since speeds are measured against it. It checks nothing, and takes jumps under 4,096.
import type { State } from "@frog-jump/routes";
import * as loops from "./plain-loops.js";
import { forEachMove, keyOf } from "./plain-moves.js";
import * as recursion from "./plain-recursion.js";

/** Recursion is the quicker, but on a longer level it can overflow the stack. */
const MOST_FOR_RECURSION = 2000;

function searchesFor(stones: number[]) {
  return stones.length <= MOST_FOR_RECURSION ? recursion : loops;
}

interface Visit {
  readonly stone: number;
  readonly jump: number;
  readonly previous?: Visit;
}

export function shortestRoute(stones: number[]): number[] | undefined {
  const visits: Visit[] = [{ stone: 0, jump: 0 }];
  const queued = new Set<number>();
  for (const visit of visits) {
    if (visit.stone === stones.length - 1) {
      const route: number[] = [];
      for (let step: Visit | undefined = visit; step; step = step.previous)
        route.push(stones[step.stone]!);
      return route.reverse();
    }
    forEachMove(stones, visit.stone, visit.jump, (stone, jump) => {
      if (queued.has(keyOf(stone, jump))) return;
      queued.add(keyOf(stone, jump));
      visits.push({ stone, jump, previous: visit });
    });
  }
  return undefined;
}

export function countRoutes(stones: number[]): bigint {
  const total = (counts: bigint[]) => counts.reduce((sum, count) => sum + count, 0n);
  return searchesFor(stones).evaluate(stones, 1n, total);
}

export function winChance(stones: number[]): number {
  const mean = (chances: number[]) =>
    chances.reduce((sum, chance) => sum + chance, 0) / Math.max(chances.length, 1);
  return searchesFor(stones).evaluate(stones, 1, mean);
}

export function usableStones(stones: number[]): number[] {
  const isUsable = new Uint8Array(stones.length);
  const isCrossable = searchesFor(stones).evaluate(stones, true, (wins, stone) => {
    if (!wins.includes(true)) return false;
    isUsable[stone] = 1;
    return true;
  });
  if (isCrossable) isUsable[stones.length - 1] = 1;
  return stones.filter((_, stone) => isUsable[stone]);
}

export function winningJumps(stones: number[], frog: State): number[] {
  return searchesFor(stones).winningJumps(stones, frog);
}
