// The chance that a frog which picks evenly among its legal jumps gets across. A state's chance is the
// mean of those one jump on. A jump into the water is not legal, so it is not picked.
import type { States } from "@frog-jump/bitset-dp/internal";
import type { River } from "@frog-jump/toolkit";
import { tallyBack } from "./back.js";
import { buildGraph } from "./graph.js";
import { BANK, FASTER, floatOf, SAME, SLOWER, START, STATE, WATER } from "./layout.js";
import type { Room } from "./room.js";
import type { Start } from "./start.js";

export function chanceByGraph(river: River, start: Start, room: Room): number | undefined {
  const crossable = buildGraph(river, start, room);
  if (crossable === undefined) return undefined;
  if (!crossable) return 0;
  const { words, floats: chances } = room;
  chances[floatOf(WATER)] = 0;
  chances[floatOf(BANK)] = 1;
  for (let state = room.latest; state >= START; state -= STATE) {
    river.budget.tickAt(state >> 3);
    const slower = words[state | SLOWER]!;
    const same = words[state | SAME]!;
    const faster = words[state | FASTER]!;
    const legal = oneIfPositive(slower) + oneIfPositive(same) + oneIfPositive(faster);
    const sum = chances[floatOf(slower)]! + chances[floatOf(same)]! + chances[floatOf(faster)]!;
    // With no legal jump the sum is 0, and is divided by 1.
    chances[floatOf(state)] = sum / (legal + 1 - oneIfPositive(legal));
  }
  return chances[floatOf(START)]!;
}

/** 1 for a positive number and 0 for 0, by the sign bit: a branch would be guessed wrongly too often. */
function oneIfPositive(number: number): number {
  return (0 - number) >>> 31;
}

export function chanceBySweep(river: River, states: States): number {
  return tallyBack<number>(river, states, {
    none: 0,
    across: () => 1,
    combine(chances, from, to, legal) {
      let sum = 0;
      for (let way = from; way < to; way++) sum += chances[way]!;
      return sum / legal;
    },
  })!;
}
