// A depth-first search, longest jump first. It needs only one route, so it numbers only the states that it
// meets. One that it meets again is settled, since jumps go forward.
import type { Stones } from "@frog-jump/core-types";
import type { River } from "@frog-jump/toolkit";
import type { Start } from "../start.js";
import { BANK, GAIN, NEXT, PARENT, START, STATE, STONE, WATER } from "./layout.js";
import { nearLanding } from "./link.js";
import { CROWDED, type Crowded, type Room } from "./room.js";

/**
 * To find a state it must look past the others on its stone. Each new state earns it one such look, and it
 * saves at most this many. Ground on which it runs out is crowded.
 */
const MOST_LOOKS = 2048;

/**
 * The frog's jumps that lead across, ascending. If not `all` are wanted, it ends at the first that it finds.
 */
export function search(
  { stones, budget }: River,
  start: Start,
  room: Room,
  all: boolean,
): number[] | Crowded {
  const { heads } = room;
  let { words, lastWithRoom } = room;
  const last = stones.length - 1;
  const firstJump = start.jump;
  let looksLeft = MOST_LOOKS;
  const winning: number[] = [];
  let latest = START;
  // Invariant: the parents of `state` lead back to the frog, and it has tried every stone after `to`.
  let state = START;
  let stone = start.stone | 0;
  // Added in this order, it is exact even if the first jump is beyond the safe integers.
  let low = stones[stone]! - 1 + firstJump;
  let to = furthestLanding(stones, stone, low);
  let first = to;

  for (let steps = 0; ; steps++) {
    budget.tickAt(steps);
    if (to === stone || stones[to]! < low) {
      if (state === START) break;
      to = stone - 1;
      state = words[state | PARENT]!;
      stone = words[state | STONE]!;
      low = stones[stone]! + (words[state | GAIN]! - 1) + firstJump;
      continue;
    }
    if (state === START) first = to;
    const gain = (words[state | GAIN]! - 1 + (stones[to]! - low)) | 0;
    let met = heads[to]!;
    for (; met !== WATER && words[met | GAIN] !== gain; looksLeft--) met = words[met | NEXT]!;
    if (looksLeft < 0) {
      if (room.mayGiveUp) return CROWDED;
      budget.tick(-looksLeft);
      looksLeft = 0;
    }

    if (to === last || (met !== WATER && words[met | PARENT] === BANK)) {
      winning.push(stones[first]! - stones[start.stone]!);
      to = first - 1;
      stone = start.stone | 0;
      low = stones[stone]! - 1 + firstJump;
      if (!all || to === stone || stones[to]! < low) break;
      while (state !== START) {
        const parent = words[state | PARENT]!;
        words[state | PARENT] = BANK;
        state = parent;
      }
    } else if (met !== WATER) to--;
    else {
      if (latest > lastWithRoom) {
        room.grow(budget);
        ({ words, lastWithRoom } = room);
      }
      latest = (latest + STATE) | 0;
      words[latest | STONE] = to;
      words[latest | NEXT] = heads[to]!;
      words[latest | GAIN] = gain;
      words[latest | PARENT] = state;
      heads[to] = latest;
      if (looksLeft < MOST_LOOKS) looksLeft++;
      state = latest;
      stone = to;
      low = stones[stone]! + (gain - 1) + firstJump;
      to = furthestLanding(stones, stone, low);
    }
  }
  room.latest = latest;
  return winning.reverse();
}

/** The last stone that is at most 2 past `low`. It is `stone` itself if there is no other. */
function furthestLanding(stones: Stones, stone: number, low: number): number {
  let next = nearLanding(stones, stone, low);
  while (next < stones.length && stones[next]! - low <= 2) next++;
  return next - 1;
}
