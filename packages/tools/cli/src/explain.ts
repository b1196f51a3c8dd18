import type { SolveOptions } from "@frog-jump/core-types";
import { countRoutes, obstacle, usableStones } from "@frog-jump/routes";

/** Routes are counted this far. */
export const MOST_ROUTES = 1_000_000;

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
