import type { Outcome, SolveOptions } from "@frog-jump/core-types";
import { either, shorten } from "@frog-jump/present";
import { countRoutes, obstacle, usableStones } from "@frog-jump/routes";

/** Routes are counted this far. */
const MOST_ROUTES = 1_000_000;

/** These are also the extra fields of the JSON. */
export type Explanation =
  | { readonly routes: number; readonly unusable: number[] }
  | { readonly arrivals: number[]; readonly next: number };

export function explanation(
  stones: number[],
  crossable: boolean,
  options: SolveOptions,
): Explanation {
  if (!crossable) {
    const { arrivals, next } = obstacle(stones, options)!;
    return { arrivals, next };
  }
  const routes = Number(countRoutes(stones, { ...options, atMost: BigInt(MOST_ROUTES + 1) }));
  return { routes, unusable: unusableStones(stones, options) };
}

function unusableStones(stones: number[], options: SolveOptions): number[] {
  const usable = usableStones(stones, options);
  let next = 0;
  return stones.filter((position) => {
    if (position !== usable[next]) return true;
    next++;
    return false;
  });
}

export function formatExplanation(why: Explanation, outcome: Outcome): string {
  if ("routes" in why) {
    const { routes, unusable } = why;
    const count = Math.min(routes, MOST_ROUTES).toLocaleString("en-US");
    const stones =
      unusable.length === 1 ? "the stone" : `${unusable.length.toLocaleString("en-US")} stones,`;
    return [
      routes === 1
        ? "There is exactly 1 route."
        : `There are ${routes > MOST_ROUTES ? "more than " : ""}${count} routes.`,
      unusable.length === 0
        ? "Every stone is on some route."
        : `No route uses ${stones} at ${shorten(unusable)}.`,
    ].join("\n");
  }
  const { arrivals, next } = why;
  const furthest = outcome.crossable ? next : outcome.furthest;
  const onward = jumpsAfter(arrivals);
  return [
    arrivals[0] === 0
      ? `The frog is stuck on the first stone, ${furthest}, since its first jump must be 1.`
      : `The frog gets stuck at ${furthest}. It arrives with a jump of ${either(arrivals)}, so its next is ${either(onward)}.`,
    // The difference of two safe integers need not be one.
    `No stone lies there: the next is at ${next}, a gap of ${BigInt(next) - BigInt(furthest)}.`,
  ].join("\n");
}

/** The jumps that can follow any of these. */
export function jumpsAfter(arrivals: number[]): number[] {
  const onward = new Set(arrivals.flatMap((jump) => [jump - 1, jump, jump + 1]));
  return [...onward].filter((jump) => jump > 0);
}

export function jumpsOf(path: number[]): number[] {
  return path.slice(1).map((position, step) => position - path[step]!);
}
