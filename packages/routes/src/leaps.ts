// The routes of a frog whose jump is too long for the sweeps. Only a caller's `from` can make one so.
// Time: O(stones + states). Memory: an entry for each state.
import type { River } from "@frog-jump/toolkit";
import { meanOf } from "./chance.js";
import type { Start } from "./start.js";

/** About what a state takes in a `Map`, besides the digits of its count. */
const STATE_BYTES = 240;

/** The routes on from a state. */
interface Onward {
  readonly position: number;
  routes: bigint;
  /** Undefined in the water. */
  chance?: number;
  /** The fewest jumps, and the state after the first of them. */
  jumps: number;
  next?: Onward;
}

export interface Leaps {
  readonly routes: bigint;
  readonly chance: number;
  readonly usable: number[];
  readonly shortest: number[] | undefined;
}

/** Without `atMost`, the count of routes is exact. */
export function leaps({ stones, budget }: River, start: Start, atMost?: bigint): Leaps {
  const last = stones.length - 1;
  /** For a position, its states by their jumps. It may be in the water, where they go no further. */
  const states = new Map<number, Map<bigint, Onward>>();
  function stateAt(position: number, jump: bigint): Onward {
    const here = states.get(position) ?? new Map<bigint, Onward>();
    const state = here.get(jump) ?? { position: position + 0, routes: 0n, jumps: Infinity };
    states.set(position, here.set(jump, state));
    return state;
  }
  function successors(position: number, jump: bigint): Onward[] {
    budget.tick(60);
    const jumps = [jump - 1n, jump, jump + 1n].filter((next) => next > 0n);
    return jumps.map((next) => stateAt(Number(BigInt(position) + next), next));
  }

  // Forwards, to make every state in reach.
  const first = stateAt(stones[start.stone]!, start.jump);
  for (let stone = start.stone; stone < last; stone++) {
    budget.tickAt(stone);
    for (const jump of states.get(stones[stone]!)?.keys() ?? []) {
      budget.charge(STATE_BYTES);
      successors(stones[stone]!, jump);
    }
  }

  // Backwards, so that a state's successors are all known when its turn comes.
  const usable: number[] = [];
  for (let stone = last; stone >= start.stone; stone--) {
    budget.tickAt(stone);
    for (const [jump, state] of states.get(stones[stone]!) ?? []) {
      if (stone === last) Object.assign(state, { routes: 1n, jumps: 0 });
      const onward = successors(state.position, jump);
      state.chance = stone === last ? 1 : meanOf(onward.map(({ chance }) => chance));
      for (const next of onward) {
        state.routes += next.routes;
        if (next.jumps + 1 < state.jumps) Object.assign(state, { jumps: next.jumps + 1, next });
      }
      if (state.jumps < Infinity && usable.at(-1) !== state.position) usable.push(state.position);
      if (atMost !== undefined && state.routes > atMost) state.routes = atMost;
      budget.charge(state.routes.toString(16).length >> 1);
    }
  }

  const path: number[] = [];
  for (let state: Onward | undefined = first; state; state = state.next) path.push(state.position);
  const shortest = first.jumps < Infinity ? path : undefined;
  return { routes: first.routes, chance: first.chance!, usable: usable.reverse(), shortest };
}
