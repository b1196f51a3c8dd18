// A route to show beside a wrong answer. No answer is judged by it.

interface State {
  readonly position: number;
  readonly jump: number;
  readonly previous?: State;
}

/** The positions of a route with the fewest jumps, by breadth-first search. It is empty if there is none. */
export function shortestRoute(stones: readonly number[]): number[] {
  const jumpsTo = new Map(stones.map((position) => [position, new Set<number>()]));
  const queue: State[] = [{ position: stones[0]!, jump: 0 }];
  for (const state of queue) {
    if (state.position === stones.at(-1)) return positionsTo(state);
    for (let jump = Math.max(state.jump - 1, 1); jump <= state.jump + 1; jump++) {
      const position = state.position + jump;
      const known = jumpsTo.get(position);
      if (!known || known.has(jump)) continue;
      known.add(jump);
      queue.push({ position, jump, previous: state });
    }
  }
  return [];
}

function positionsTo(last: State): number[] {
  const positions: number[] = [];
  for (let state: State | undefined = last; state; state = state.previous)
    positions.push(state.position);
  return positions.reverse();
}
