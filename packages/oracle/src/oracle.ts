// Shares no code and no shortcut with any strategy: it lists every reachable state.

export type Truth =
  | { readonly crossable: true; readonly fewestJumps: number }
  | { readonly crossable: false; readonly furthest: number };

/** The right answer for a valid river, and how many states the frog can reach in it. */
export function oracle(stones: readonly number[]): Truth & { readonly states: number } {
  // For each position, the jumps that land there, each with the fewest jumps it takes.
  const arrivals = new Map(stones.map((position) => [position, new Map<number, number>()]));
  arrivals.get(stones[0]!)!.set(0, 0);
  let states = 0;
  let furthest = stones[0]!;
  for (const [position, depths] of arrivals) {
    if (depths.size > 0) furthest = position;
    states += depths.size;
    for (const [before, depth] of depths) {
      for (let jump = Math.max(before - 1, 1); jump <= before + 1; jump++) {
        const landing = arrivals.get(position + jump);
        landing?.set(jump, Math.min(depth + 1, landing.get(jump) ?? Infinity));
      }
    }
  }
  if (furthest !== stones.at(-1)) return { crossable: false, furthest, states };
  return { crossable: true, fewestJumps: Math.min(...arrivals.get(furthest)!.values()), states };
}
