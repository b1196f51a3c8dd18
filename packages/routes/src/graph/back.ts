// The order in which every question values the linked states.
import type { Budget } from "@frog-jump/toolkit";
import { SLICE, START, STATE } from "./layout.js";
import type { Room } from "./room.js";

/** Has `value` take all the states in slices, each from its `highest` down to its `lowest`. */
export function valueBack(
  room: Room,
  budget: Budget,
  value: (room: Room, highest: number, lowest: number) => void,
): void {
  for (let highest = room.latest; highest >= START; highest -= STATE * SLICE) {
    const lowest = Math.max(highest - STATE * (SLICE - 1), START);
    value(room, highest, lowest);
    budget.tick((highest - lowest) / STATE);
  }
}
