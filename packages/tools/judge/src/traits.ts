// What the routes of a river must do, or what would make one. Each asks one plain search.

/** A frog on the stone with this index, after a jump of this length. */
type Frog = readonly [stone: number, jump: number];
type Cost = (from: Frog, to: Frog) => number;

/** For each stone and each jump that lands on it, the least that the dearest jump on the way can cost. */
function explore(stones: number[], cost: Cost = () => 0, starts: Frog[] = [[0, 0]]) {
  const stoneAt = new Map(stones.map((position, stone) => [position, stone]));
  const arrivals = stones.map(() => new Map<number, number>());
  for (const [stone, jump] of starts) arrivals[stone]!.set(jump, 0);
  for (const [stone, own] of arrivals.entries()) {
    for (const [before, paid] of own) {
      for (let jump = Math.max(before - 1, 1); jump <= before + 1; jump++) {
        const next = stoneAt.get(stones[stone]! + jump);
        if (next === undefined) continue;
        const dearest = Math.max(paid, cost([stone, before], [next, jump]));
        arrivals[next]!.set(jump, Math.min(dearest, arrivals[next]!.get(jump) ?? Infinity));
      }
    }
  }
  return arrivals;
}

/** Infinity if there is no route. */
function leastCost(stones: number[], cost?: Cost, starts?: Frog[]): number {
  return Math.min(...explore(stones, cost, starts).at(-1)!.values());
}

function everyRoute(stones: number[], does: (from: Frog, to: Frog) => boolean): boolean {
  return leastCost(stones, (from, to) => Number(does(from, to))) === 1;
}

export function mustSlowDown(stones: number[]): boolean {
  return everyRoute(stones, ([, before], [, jump]) => jump < before);
}

export function mustPassOver(stones: number[]): boolean {
  return everyRoute(stones, ([from], [to]) => to > from + 1);
}

/** Every route leaves from a stone that two different jumps land on. */
export function mustShareStone(stones: number[]): boolean {
  const arrivals = explore(stones);
  return everyRoute(stones, ([stone]) => arrivals[stone]!.size > 1);
}

/** Every route has a jump of at least this. */
export function neededJump(stones: number[]): number {
  return leastCost(stones, (_, [, jump]) => jump);
}

/** The first jump is 2; or it goes to the second stone however far that is, and may count as 1. */
export function longerFirstJumpCrosses(stones: number[]): boolean {
  const starts: Frog[] = [
    [0, 1],
    [1, 1],
    [1, stones[1]! - stones[0]!],
  ];
  return stones.length > 1 && leastCost(stones, undefined, starts) === 0;
}

/** The frog is put, at rest, on a stone before the last that it cannot reach. */
export function laterStartCrosses(stones: number[]): boolean {
  const unreached = explore(stones).slice(0, -1);
  const starts = unreached.flatMap((own, stone): Frog[] => (own.size > 0 ? [] : [[stone, 0]]));
  return leastCost(stones, undefined, starts) === 0;
}
