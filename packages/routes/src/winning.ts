// A frog's next jumps, and which of them keep it on a route.
import { portable } from "@frog-jump/bitset-dp/internal";
import { crosses, type River, seek } from "@frog-jump/toolkit";
import { nearLanding } from "./graph.js";
import { GAIN, NEXT, START, STATE, STONE, VALUE, WATER } from "./layout.js";
import type { Room } from "./room.js";
import { ahead, type Start } from "./start.js";

/** The states that a frog can jump to, by ascending jump. */
export function landings({ stones }: River, from: Start): Start[] {
  const here = stones[from.stone]!;
  // Added in this order, it is exact even if the jump is beyond the safe integers.
  const low = here - 1 + from.jump;
  const next: Start[] = [];
  let stone = seek(stones, low, from.stone + 1, stones.length);
  for (; stone < stones.length && stones[stone]! - low <= 2; stone++)
    next.push({ stone, jump: stones[stone]! - here });
  return next;
}

export function winningBySweep(river: River, from: Start): number[] {
  const leadsAcross = (start: Start) => {
    river.budget.releaseAll();
    const rest = ahead(river, start);
    return rest !== undefined && crosses(rest, [portable], start.jump);
  };
  return landings(river, from)
    .filter(leadsAcross)
    .map(({ jump }) => jump);
}

// The search does not link a state to those one jump on. In their place it keeps the state that it
// came from, and the next stone to try. Its value is 1 once it is known to lead across.
const PARENT = 0;
const UNTRIED = 1;

/**
 * A depth-first search, which needs only one route for each of the frog's jumps, and numbers only the
 * states that it meets. One that it meets again is settled, since jumps go forward.
 */
export function winningBySearch(
  { stones, budget }: River,
  start: Start,
  room: Room,
): number[] | undefined {
  const { firstOn, words } = room;
  const count = stones.length;
  const firstJump = start.jump;
  const winning: number[] = [];
  // A state takes a step at least, so as long as there are steps left there is room.
  let stepsLeft = room.limitAt(count) / STATE - 4;
  let latest = START;
  let state = START;
  words[START | PARENT] = WATER;
  words[START | UNTRIED] = nearLanding(stones, start.stone, stones[start.stone]! - 1 + firstJump);

  while (state !== WATER) {
    if (--stepsLeft < 0) return undefined;
    budget.tickAt(stepsLeft);
    const slower = (words[state | GAIN]! - 1) | 0;
    const low = stones[words[state | STONE]!]! + slower + firstJump;
    let to = words[state | UNTRIED]!;
    while (to < count && stones[to]! < low) to++;
    if (to === count || stones[to]! - low > 2) {
      state = words[state | PARENT]!;
      continue;
    }
    words[state | UNTRIED] = to + 1;
    const gain = (slower + (stones[to]! - low)) | 0;
    let met = firstOn[to]!;
    while (met !== WATER && words[met | GAIN] !== gain) met = words[met | NEXT]!;

    if (to === count - 1 || (met !== WATER && words[met | VALUE] === 1)) {
      // Every state on the way here leads across too. Go back to the frog, for its next jump.
      let first = to;
      for (; state !== START; state = words[state | PARENT]!) {
        words[state | VALUE] = 1;
        first = words[state | STONE]!;
      }
      winning.push(stones[first]! - stones[start.stone]!);
    } else if (met === WATER) {
      latest = (latest + STATE) | 0;
      words[latest | STONE] = to;
      words[latest | NEXT] = firstOn[to]!;
      words[latest | GAIN] = gain;
      words[latest | VALUE] = 0;
      words[latest | PARENT] = state;
      words[latest | UNTRIED] = nearLanding(stones, to, stones[to]! + (gain - 1) + firstJump);
      firstOn[to] = latest;
      state = latest;
    }
  }
  room.latest = latest;
  return winning;
}
