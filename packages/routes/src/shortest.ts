// A route with the fewest jumps, or an empty list if there is none.
import { portableEngines } from "@frog-jump/auto/internal";
import { search } from "@frog-jump/bfs/internal";
import { crosses, type River } from "@frog-jump/toolkit";
import { buildGraph } from "./graph.js";
import { BANK, FASTER, SAME, SLOWER, START, STATE, STONE, VALUE, WATER } from "./layout.js";
import type { Room } from "./room.js";
import { ahead, type Start } from "./start.js";

/** More jumps than any route has. */
const NEVER = 2 ** 29;

/** Of the shortest routes, it takes the one whose earliest jumps are the shortest. */
export function shortestByGraph(river: River, start: Start, room: Room): number[] | undefined {
  const crossable = buildGraph(river, start, room);
  if (crossable === undefined) return undefined;
  if (!crossable) return [];
  const { stones, budget } = river;
  const { words } = room;
  // A state's value is the fewest jumps from it to the last stone.
  words[WATER | VALUE] = NEVER;
  words[BANK | VALUE] = -1;
  for (let state = room.latest; state >= START; state -= STATE) {
    budget.tickAt(state >> 3);
    const slower = words[words[state | SLOWER]! | VALUE]!;
    const same = words[words[state | SAME]! | VALUE]!;
    const faster = words[words[state | FASTER]! | VALUE]!;
    words[state | VALUE] = least(slower, least(same, faster)) + 1;
  }

  const route = [stones[start.stone]! + 0];
  for (let state = START, left = words[START | VALUE]! - 1; left >= 0; left--) {
    budget.tickAt(left);
    let way = SLOWER;
    while (words[words[state | way]! | VALUE] !== left) way++;
    state = words[state | way]!;
    route.push(stones[words[state | STONE]!]! + 0);
  }
  return route;
}

/** `Math.min` by the sign bit: its branch would be guessed wrongly too often. */
function least(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (b + (difference & (difference >> 31))) | 0;
}

/** bfs's search keeps every state that it reaches. So a sweep, which does not, first says if there is a route. */
export function shortestBySweep(river: River, start: Start): number[] {
  const rest = ahead(river, start);
  if (!rest || !crosses(rest, portableEngines, start.jump)) return [];
  // The search gets all the memory, but for the copy of the river's rest, if one was made.
  river.budget.releaseAll();
  if (rest !== river) river.budget.charge(8 * rest.count);
  const found = search(rest, true, start.jump);
  return found.crossable ? found.path : [];
}
