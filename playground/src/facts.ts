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
    verdict: crossable
      ? `Crossable in ${jumps(scene.path.length - 1)} at the fewest.`
      : "Not crossable.",
    why: formatExplanation(explanation(stones, crossable, {}), outcome),
  };
}

export function jumps(count: number): string {
  return plural(count, "jump");
}
