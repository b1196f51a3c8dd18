// A route with the fewest jumps. A state's value is the fewest jumps from it to the last stone.
import type { River } from "@frog-jump/toolkit";
import { valueBack } from "./back.js";
import { BANK, BEST, FASTER, SAME, SLOWER, START, STATE, STONE, VALUE, WATER } from "./layout.js";
import type { Room } from "./room.js";

/** More jumps than any route has. */
const NEVER = 2 ** 29;

/** Of the shortest routes, it takes the one whose earliest jumps are the shortest. */
export function shortestInGraph({ stones, budget }: River, room: Room): number[] {
  const { words } = room;
  words[WATER | VALUE] = NEVER;
  words[BANK | VALUE] = -1;
  valueBack(room, budget, findFewest);

  const route = new Array<number>(words[START | VALUE]! + 1);
  for (let step = 0, state = START; state !== BANK; step++, state = words[state | BEST]!) {
    budget.tickAt(step);
    route[step] = stones[words[state | STONE]!]! + 0;
  }
  return route;
}

function findFewest({ words }: Room, highest: number, lowest: number): void {
  for (let state = highest | 0; state >= lowest; state = (state - STATE) | 0) {
    const slowerOrSame = nearer(words, words[state | SLOWER]!, words[state | SAME]!);
    const best = nearer(words, slowerOrSame, words[state | FASTER]!);
    words[state | VALUE] = words[best | VALUE]! + 1;
    words[state | BEST] = best;
  }
}

/** The state with fewer jumps left, or else `first`. It goes by the sign bit: a branch would be guessed wrongly too often. */
function nearer(words: Int32Array, first: number, second: number): number {
  const ifSecond = (words[second | VALUE]! - words[first | VALUE]!) >> 31;
  return first ^ ((first ^ second) & ifSecond);
}
