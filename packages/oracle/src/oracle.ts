// Shares no code and no shortcut with any strategy: it lists every reachable state.

export type Truth =
  | { readonly crossable: true; readonly fewestJumps: number }
  | { readonly crossable: false; readonly furthest: number };

/** A jump that lands on a stone, and the fewest jumps in a path that ends with it. */
interface Arrival {
  readonly jump: number;
  fewest: number;
}

/** The right answer for a valid river, and how many states the frog can reach in it. */
export function oracle(river: readonly number[]): Truth & { readonly states: number } {
  // Tests pass arrays of every kind. Reading only one kind makes the loops twice as fast.
  const stones = new Float64Array(river);
  const last = stones.length - 1;
  /** For each stone that is still to come, the jumps that land on it. */
  const arrivals = Array<Arrival[] | undefined>(stones.length);
  arrivals[0] = [{ jump: 0, fewest: 0 }];
  let states = 0;
  let furthest = stones[0]!;
  for (let stone = 0; stone < last; stone++) {
    const here = arrivals[stone];
    if (!here) continue;
    arrivals[stone] = undefined;
    states += here.length;
    furthest = stones[stone]!;
    for (const { jump: before, fewest } of here) {
      for (let to = firstLanding(stones, stone, before - 1); to <= last; to++) {
        const jump = stones[to]! - stones[stone]!;
        if (jump > before + 1) break;
        // One jump can come from one stone only, so if it is listed already, it is the latest.
        const landing = arrivals[to];
        const latest = landing?.at(-1);
        if (latest?.jump === jump) latest.fewest = Math.min(latest.fewest, fewest + 1);
        else if (landing) landing.push({ jump, fewest: fewest + 1 });
        else arrivals[to] = [{ jump, fewest: fewest + 1 }];
      }
    }
  }
  const across = arrivals[last] ?? [];
  states += across.length;
  if (across.length === 0) return { crossable: false, furthest, states };
  return { crossable: true, fewestJumps: Math.min(...across.map(({ fewest }) => fewest)), states };
}

/** The first stone after `from` that is at least `distance` beyond it, by binary search. */
function firstLanding(stones: Float64Array, from: number, distance: number): number {
  let low = from + 1;
  let high = Math.min(from + distance, stones.length);
  while (low < high) {
    const middle = (low + high) >> 1;
    if (stones[middle]! - stones[from]! < distance) low = middle + 1;
    else high = middle;
  }
  return low;
}
