// A route with the fewest jumps, by bfs's search.
import { portableEngines } from "@frog-jump/auto/internal";
import { search } from "@frog-jump/bfs/internal";
import { crosses, type River } from "@frog-jump/toolkit";
import type { Start } from "../start.js";
import { ahead } from "./ahead.js";

/** The search keeps every state that it reaches. So a sweep, which does not, first says if there is a route. */
export function shortestBySweep(river: River, start: Start): number[] | undefined {
  const rest = ahead(river, start);
  if (!rest || !crosses(rest, portableEngines, start.jump)) return undefined;
  // The search gets all the memory, but for the copy of the river's rest, if one was made.
  river.budget.releaseAll();
  if (rest !== river) river.budget.charge(8 * rest.count);
  const found = search(rest, true, start.jump);
  return found.crossable ? found.path : undefined;
}
