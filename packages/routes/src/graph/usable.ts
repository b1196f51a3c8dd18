// The stones that lie on a route. A state's value is 1 if it leads across, and otherwise 0.
import type { River } from "@frog-jump/toolkit";
import { valueBack } from "./back.js";
import { BANK, FASTER, SAME, SLOWER, START, STATE, STONE, VALUE, WATER } from "./layout.js";
import type { Room } from "./room.js";

export function usableInGraph({ stones, budget }: River, room: Room): number[] {
  const { words, marks: isUsable } = room;
  const first = words[START | STONE]!;
  isUsable.fill(0, first, stones.length);
  words[WATER | VALUE] = 0;
  words[BANK | VALUE] = 1;
  valueBack(room, budget, markUsable);

  let usable = 0;
  for (let stone = first; stone < stones.length; stone++) {
    budget.tickAt(stone);
    usable += isUsable[stone]!;
  }
  const positions = new Array<number>(usable);
  // Every stone is written, and only a usable one is kept: a branch would be guessed wrongly too often.
  // The last stone is usable, so nothing is written past the end.
  for (let stone = first, found = 0; stone < stones.length; stone++) {
    budget.tickAt(stone);
    positions[found] = stones[stone]! + 0;
    found += isUsable[stone]!;
  }
  return positions;
}

function markUsable({ words, marks: isUsable }: Room, highest: number, lowest: number): void {
  for (let state = highest | 0; state >= lowest; state = (state - STATE) | 0) {
    const leadsAcross =
      words[words[state | SLOWER]! | VALUE]! |
      words[words[state | SAME]! | VALUE]! |
      words[words[state | FASTER]! | VALUE]!;
    words[state | VALUE] = leadsAcross;
    isUsable[words[state | STONE]!]! |= leadsAcross;
  }
}
