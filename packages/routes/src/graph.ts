// Numbers every state in reach, and links each to the states that are one jump on. Those have higher
// numbers than it has, so every question about routes is one loop from the latest state down to the first.
// Time: O(stones + states), plus a logarithmic search where a jump passes many stones.
import { type River, seek } from "@frog-jump/toolkit";
import { BANK, FASTER, GAIN, NEXT, SAME, SLOWER, START, STATE, STONE, WATER } from "./layout.js";
import type { Room } from "./room.js";
import type { Start } from "./start.js";

/** To pass up to this many stones one by one is quicker than to search. */
const NEAR = 16;

/** Whether the river can be crossed, or undefined if the states are too many for the room. */
export function buildGraph(
  { stones, budget }: River,
  start: Start,
  room: Room,
): boolean | undefined {
  const { firstOn, words } = room;
  const count = stones.length;
  const firstJump = start.jump;
  let latest = START;
  // A state is made when the stone that it jumps from has its turn. So when a stone's turn comes, its
  // list is whole, and ascends by jump: a later stone sent a shorter jump, and put it in front.
  for (let stone = start.stone; stone < count; stone++) {
    budget.tickAt(stone);
    let state = firstOn[stone]!;
    if (state === WATER) continue;
    const here = stones[stone]!;
    const most = room.limitAt(stone) - 4 * STATE;
    let nearest = nearLanding(stones, stone, here + (words[state | GAIN]! - 1) + firstJump);
    do {
      if (latest > most) return undefined;
      const slower = (words[state | GAIN]! - 1) | 0;
      // Added in this order, it is exact even if the first jump is beyond the safe integers.
      const low = here + slower + firstJump;
      while (nearest < count && stones[nearest]! < low) nearest++;
      words[state | SLOWER] = WATER;
      words[state | SAME] = WATER;
      words[state | FASTER] = WATER;
      for (let to = nearest; to < count && stones[to]! - low <= FASTER; to++) {
        const way = (stones[to]! - low) | 0;
        const gain = (slower + way) | 0;
        // If a slower frog on this stone made the same jump, that state heads the list.
        let next = firstOn[to]!;
        if (words[next | GAIN] !== gain) {
          latest = (latest + STATE) | 0;
          words[latest | STONE] = to;
          words[latest | NEXT] = next;
          words[latest | GAIN] = gain;
          firstOn[to] = latest;
          next = latest;
        }
        words[state | way] = next;
      }
      state = words[state | NEXT]!;
    } while (state !== WATER);
  }
  for (let state = firstOn[count - 1]!; state !== WATER; state = words[state | NEXT]!)
    words[state | SAME] = BANK;
  room.latest = latest;
  return firstOn[count - 1] !== WATER;
}

/** A stone after `stone`, from which the first at `low` or beyond is only a few on. */
export function nearLanding(stones: River["stones"], stone: number, low: number): number {
  const far = stone + NEAR;
  if (far < stones.length && stones[far]! < low) return seek(stones, low, far, stones.length) | 0;
  return stone + 1;
}
