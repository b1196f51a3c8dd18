// What the libraries say of a river, in the command's words.

import { solve } from "@frog-jump/auto";
import { explanation, formatExplanation, type Scene, sceneOf } from "@frog-jump/explain";
import { plural } from "@frog-jump/present";
import { shortestRoute } from "@frog-jump/routes";

export interface Facts extends Scene {
  readonly crossable: boolean;
  readonly verdict: string;
  readonly why: string;
}

export function factsOf(stones: number[]): Facts {
  const outcome = solve(stones);
  const { crossable } = outcome;
  const furthest = outcome.crossable ? stones.at(-1)! : outcome.furthest;
  const scene = sceneOf(stones, furthest, (reached) => shortestRoute(reached)!);
  return {
    ...scene,
    crossable,
    verdict: crossable ? crossing(scene.path.length - 1) : "Not crossable.",
    why: stones.length > 1 ? formatExplanation(explanation(stones, crossable, {}), outcome) : "",
  };
}

function crossing(fewest: number): string {
  if (fewest === 0) return "Crossable: the frog starts on the last stone.";
  return `Crossable in ${jumps(fewest)} at the fewest.`;
}

export function jumps(count: number): string {
  return plural(count, "jump");
}
