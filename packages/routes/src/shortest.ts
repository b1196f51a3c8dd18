// The route with the fewest jumps, by bfs's search. That keeps every state that it reaches, so a
// sweep, which does not, first says whether there is a route at all.
import { portableEngines } from "@frog-jump/auto/internal";
import { search } from "@frog-jump/bfs/internal";
import { crosses, type River } from "@frog-jump/toolkit";
import { leaps } from "./leaps.js";
import { ahead, type Start, SWEEPABLE } from "./start.js";

export function shortest(river: River, start: Start): number[] | undefined {
  if (start.jump >= SWEEPABLE) return leaps(river, start, 1n).shortest;
  const jump = Number(start.jump);
  const rest = ahead(river, start);
  if (!rest || !crosses(rest, portableEngines, jump)) return undefined;
  // The search gets all the memory, but for the copy of the river's rest, if one was made.
  river.budget.releaseAll();
  if (rest !== river) river.budget.charge(8 * rest.count);
  const found = search(rest, true, jump);
  return found.crossable ? found.path : undefined;
}
