// A state's chance of getting across is the mean of those one jump on. A jump into the water is not
// legal, so the frog does not pick it.
import type { River } from "@frog-jump/toolkit";
import { valueBack } from "./back.js";
import { BANK, FASTER, floatOf, SAME, SLOWER, START, STATE, WATER } from "./layout.js";
import type { Room } from "./room.js";

export function chanceInGraph({ budget }: River, room: Room): number {
  room.floats[floatOf(WATER)] = 0;
  room.floats[floatOf(BANK)] = 1;
  valueBack(room, budget, findChances);
  return room.floats[floatOf(START)]!;
}

function findChances({ words, floats: chances }: Room, highest: number, lowest: number): void {
  for (let state = highest | 0; state >= lowest; state = (state - STATE) | 0) {
    const slower = words[state | SLOWER]!;
    const same = words[state | SAME]!;
    const faster = words[state | FASTER]!;
    const legal = oneIfPositive(slower) + oneIfPositive(same) + oneIfPositive(faster);
    const sum = chances[floatOf(slower)]! + chances[floatOf(same)]! + chances[floatOf(faster)]!;
    // With no legal jump the sum is 0, and is divided by 1.
    chances[floatOf(state)] = sum / (legal + 1 - oneIfPositive(legal));
  }
}

/** 1 for a positive number and 0 for 0, by the sign bit: a branch would be guessed wrongly too often. */
function oneIfPositive(number: number): number {
  return (0 - number) >>> 31;
}
