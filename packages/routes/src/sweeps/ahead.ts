// A sweep starts on the first stone, so it is given only the river from the frog on.
import { States } from "@frog-jump/bitset-dp/internal";
import type { River } from "@frog-jump/toolkit";
import { isCutOff, type Start } from "../start.js";

/** Undefined if a gap is too wide for that frog. */
export function ahead(river: River, start: Start): River | undefined {
  if (isCutOff(river, start)) return undefined;
  if (start.stone === 0 && start.jump === 0) return river;
  const { budget } = river;
  const count = river.stones.length - start.stone;
  const stones = budget.floats(count);
  for (let stone = 0; stone < count; stone++) {
    stones[stone] = river.stones[start.stone + stone]!;
    budget.tickAt(stone);
  }
  return { stones, count, blocked: false, budget };
}

/** Asks about the river ahead and all of its states. Undefined if the frog has no route. */
export function ifCrossable<T>(
  river: River,
  start: Start,
  ask: (rest: River, states: States) => T,
): T | undefined {
  const rest = ahead(river, start);
  if (!rest) return undefined;
  const states = new States(rest, start.jump);
  return states.furthest === rest.stones[rest.count - 1] ? ask(rest, states) : undefined;
}
