// Numbers every state in reach, and links each to the states that are one jump on. Those have higher
// numbers than it has, so every question about routes is one loop from the latest state down to the first.
// Time: O(stones + states), plus a logarithmic search where a jump passes many stones.
import type { Stones } from "@frog-jump/core-types";
import { type River, seek } from "@frog-jump/toolkit";
import type { Start } from "../start.js";
import { BANK, FASTER, GAIN, NEXT, SAME, SLICE, SLOWER, STATE, STONE, WATER } from "./layout.js";
import { CROWDED, type Crowded, type Room } from "./room.js";

/**
 * Each stone allows it this many states, and it has a few to begin with. Ground on which it runs out is
 * crowded. It saves only so many for later, or after long thin ground it would notice that late.
 */
const STATES_PER_STONE = 8;
const FIRST_STATES = 1018;
const MOST_SAVED = 4096;
/** To pass up to this many stones one by one is quicker than to search. */
const NEAR = 16;

/** Whether the frog can cross. */
export function link({ stones, budget }: River, start: Start, room: Room): boolean | Crowded {
  const last = stones.length - 1;
  let allowed = Math.min(FIRST_STATES + STATES_PER_STONE * start.stone, MOST_SAVED);
  for (let stone = start.stone; stone < last; ) {
    if (allowed < 0 && room.mayGiveUp) return CROWDED;
    if (room.latest > room.lastWithRoom) room.grow(budget);
    const before = room.latest;
    const states = room.mayGiveUp ? allowed : SLICE;
    const most = Math.min(before + STATE * states, room.lastWithRoom);
    const stopped = linkSome(stones, start.jump, room, stone, Math.min(stone + SLICE, last), most);
    const made = (room.latest - before) / STATE;
    allowed = Math.min(allowed + STATES_PER_STONE * (stopped - stone) - made, MOST_SAVED);
    budget.tick(stopped - stone + made);
    stone = stopped;
  }

  const { heads, words } = room;
  for (let state = heads[last]!; state !== WATER; ) {
    const next = words[state | NEXT]!;
    words[state | SLOWER] = WATER;
    words[state | SAME] = BANK;
    words[state | FASTER] = WATER;
    state = next;
  }
  return heads[last] !== WATER;
}

/** Links the states on the stones `from..until`, while the latest is at most `most`. Returns the stone that is next. */
function linkSome(
  stones: Stones,
  firstJump: number,
  room: Room,
  from: number,
  until: number,
  most: number,
): number {
  const { heads, words } = room;
  const count = stones.length;
  let latest = room.latest | 0;
  // A state is made when the stone that it jumps from has its turn. So when a stone's turn comes, its
  // list is whole, and ascends by jump: a later stone sent a shorter jump, and put it in front.
  for (let stone = from | 0; stone < until; stone++) {
    let state = heads[stone]!;
    if (state === WATER) continue;
    const here = stones[stone]!;
    let nearest = nearLanding(stones, stone, here + (words[state | GAIN]! - 1) + firstJump);
    do {
      if (latest > most) {
        heads[stone] = state;
        room.latest = latest;
        return stone;
      }
      const slower = (words[state | GAIN]! - 1) | 0;
      const following = words[state | NEXT]!;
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
        let next = heads[to]!;
        if (words[next | GAIN] !== gain) {
          latest = (latest + STATE) | 0;
          words[latest | STONE] = to;
          words[latest | NEXT] = next;
          words[latest | GAIN] = gain;
          heads[to] = latest;
          next = latest;
        }
        words[state | way] = next;
      }
      state = following;
    } while (state !== WATER);
  }
  room.latest = latest;
  return until;
}

/** A stone after `stone`, from which the first at `low` or beyond is only a few on. */
export function nearLanding(stones: Stones, stone: number, low: number): number {
  const far = stone + NEAR;
  if (far < stones.length && stones[far]! < low) return seek(stones, low, far, stones.length) | 0;
  return stone + 1;
}
