// What the routes of a river must do, or what would make one.
import { type Frog, landings } from "@frog-jump/toolkit";

type Does = (position: number, before: number, jump: number) => boolean;

function crosses(stones: number[], starts?: Frog[], forbids?: Does): boolean {
  return landings(stones, starts, forbids).get(stones.at(-1)!)!.size > 0;
}

function everyRoute(stones: number[], does: Does): boolean {
  return crosses(stones) && !crosses(stones, undefined, does);
}

export function mustSlowDown(stones: number[]): boolean {
  return everyRoute(stones, (_, before, jump) => jump < before);
}

export function mustPassOver(stones: number[]): boolean {
  const after = new Map(stones.map((position, stone) => [position, stones[stone + 1]!]));
  return everyRoute(stones, (position, _, jump) => position + jump > after.get(position)!);
}

/** Every route leaves from a stone that two different jumps land on. */
export function mustShareStone(stones: number[]): boolean {
  const jumpsTo = landings(stones);
  return everyRoute(stones, (position) => jumpsTo.get(position)!.size > 1);
}

/** Every route has a jump of at least this. It is Infinity if there is no route. */
export function neededJump(stones: number[]): number {
  if (!crosses(stones)) return Infinity;
  // Invariant: a cap of `high` leaves a route, and none under `low` does.
  let low = 0;
  let high = stones.length;
  while (low < high) {
    const cap = (low + high) >> 1;
    if (crosses(stones, undefined, (_, __, jump) => jump > cap)) high = cap;
    else low = cap + 1;
  }
  return low;
}

/** The first jump is 2; or it goes to the second stone however far that is, and may count as 1. */
export function longerFirstJumpCrosses(stones: number[]): boolean {
  const [first, second] = stones as [number, number?];
  return (
    second !== undefined &&
    crosses(stones, [
      [first, 1],
      [second, 1],
      [second, second - first],
    ])
  );
}

/** The frog is put, at rest, on a stone before the last that it cannot reach. */
export function laterStartCrosses(stones: number[]): boolean {
  const jumpsTo = landings(stones);
  const unreached = stones.slice(0, -1).filter((position) => jumpsTo.get(position)!.size === 0);
  return crosses(
    stones,
    unreached.map((position) => [position, 0]),
  );
}
