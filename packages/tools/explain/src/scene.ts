// What a picture of a river shows, whether the command draws it or the playground.
import type { SolveOptions } from "@frog-jump/core-types";
import { usableStones } from "@frog-jump/routes";

export const COLOURS = {
  stone: "#222",
  faint: "#c8c8c8",
  route: "#009e73",
  state: "#0072b2",
  stop: "#d55e00",
};

export interface Scene {
  /** A route as far as the frog can get. */
  readonly path: number[];
  /** The stones that lie on some way to there. The others are faint. */
  readonly usable: Set<number>;
  /** If that is not the last stone: the one after it. */
  readonly next: number | undefined;
}

/** `route` is asked for a path across the stones up to the `furthest`. */
export function sceneOf(
  stones: number[],
  furthest: number,
  route: (reached: number[]) => number[],
  options?: SolveOptions,
): Scene {
  const reached = stones.filter((at) => at <= furthest);
  const usable = new Set(usableStones(reached, options));
  return { path: route(reached), usable, next: stones[reached.length] };
}

/** From 0 to 1. By the square root, so that a short jump beside a long one can still be seen. */
export function arcHeight(width: number, widest: number): number {
  return Math.sqrt(width / widest);
}
