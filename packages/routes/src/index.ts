import { engines } from "@frog-jump/auto/internal";
import { FrogJumpError, type SolveOptions, type Stones } from "@frog-jump/core-types";
import { firstToFit, lastLanding, openRiver, seek } from "@frog-jump/toolkit";
import { answer } from "./choice.js";
import { chance, count, crossing, shortest, usable, winning } from "./questions.js";
import {
  landings,
  openWithLimits,
  type RouteOptions,
  type State,
  startAt,
  startIn,
} from "./start.js";
import { table } from "./sweeps/table.js";

export type { ErrorCode, SolveOptions, Stones } from "@frog-jump/core-types";
export { FrogJumpError } from "@frog-jump/core-types";
export type { RouteOptions, State } from "./start.js";

/**
 * Whether the frog can land on the last stone.
 *
 * @example canCross([0, 1, 2, 3, 4, 6, 7]); // true
 * @example canCross([0, 1, 2, 3, 4, 6, 7], { from: { position: 6, jump: 3 } }); // false
 */
export function canCross(stones: Stones, options?: RouteOptions): boolean {
  const river = openWithLimits(stones, options);
  const start = startIn(river, options, "canCross");
  return answer(crossing, river, start);
}

/**
 * A route with the fewest jumps, as positions, or undefined if there is none.
 *
 * @example shortestRoute([0, 1, 2, 3, 4, 6, 7]); // [0, 1, 2, 4, 7]
 * @example shortestRoute([0, 1, 2, 3, 4, 6, 7], { from: { position: 3, jump: 2 } }); // [3, 4, 6, 7]
 */
export function shortestRoute(stones: Stones, options?: RouteOptions): number[] | undefined {
  const river = openWithLimits(stones, options);
  const start = startIn(river, options, "shortestRoute");
  return answer(shortest, river, start);
}

/**
 * The positions that lie on at least one route, ascending.
 *
 * @example usableStones([0, 1, 3, 5, 6, 8, 12, 17]); // [0, 1, 3, 5, 8, 12, 17]
 */
export function usableStones(stones: Stones, options?: RouteOptions): number[] {
  const river = openWithLimits(stones, options);
  const start = startIn(river, options, "usableStones");
  return answer(usable, river, start);
}

/**
 * The number of routes. With `atMost` it stops counting there, which is far quicker.
 *
 * @example countRoutes([0, 1, 2, 3, 4], { atMost: 2n }); // 2n
 */
export function countRoutes(
  stones: Stones,
  options?: RouteOptions & { readonly atMost?: bigint },
): bigint {
  const river = openWithLimits(stones, options);
  const start = startIn(river, options, "countRoutes");
  const atMost = options?.atMost;
  if (atMost !== undefined && !(typeof atMost === "bigint" && atMost >= 0n)) {
    throw new FrogJumpError(
      "INVALID_OPTION",
      "atMost is no bigint from 0n up: pass one, such as 1000n, or leave it out.",
    );
  }
  return answer(count(atMost), river, start);
}

/**
 * The chance that a frog which picks evenly among its legal jumps lands on the last stone. The lower it
 * is, the harder the level. A chance too small for a number is 0.
 *
 * @example winChance([0, 1, 2, 3, 4, 6, 7]); // 0.75
 */
export function winChance(stones: Stones, options?: RouteOptions): number {
  const river = openWithLimits(stones, options);
  const start = startIn(river, options, "winChance");
  return answer(chance, river, start);
}

/**
 * The next jumps that land on a stone, ascending. At the start, the jump is 0.
 *
 * @example legalJumps([0, 1, 3, 5, 6, 8, 12, 17], { position: 3, jump: 2 }); // [2, 3]
 */
export function legalJumps(stones: Stones, from: State, options?: SolveOptions): number[] {
  const river = openWithLimits(stones, options);
  return landings(river, startAt(river, from, options, "legalJumps")).map(({ jump }) => jump);
}

/**
 * The next jumps that still lead across, ascending, for a frog that has landed on any stone with
 * any jump. At the start, the jump is 0.
 *
 * @example winningJumps([0, 1, 3, 5, 6, 8, 12, 17], { position: 3, jump: 2 }); // [2]
 */
export function winningJumps(stones: Stones, from: State, options?: SolveOptions): number[] {
  const river = openWithLimits(stones, options);
  const start = startAt(river, from, options, "winningJumps");
  return answer(winning, river, start);
}

/**
 * What stops the frog: the furthest position in reach, the jumps that land there, ascending, and
 * the next position. Undefined if the river can be crossed.
 *
 * @example obstacle([0, 1, 2, 5]); // { furthest: 2, arrivals: [1], next: 5 }
 */
export function obstacle(
  stones: Stones,
  options?: SolveOptions,
): { furthest: number; arrivals: number[]; next: number } | undefined {
  const river = openRiver(stones, options);
  const { distance, jumps } = firstToFit(river, engines, [lastLanding]);
  const furthest = river.stones[0]! + distance;
  const next = river.stones[seek(river.stones, furthest + 1, 0, stones.length)];
  return next === undefined ? undefined : { furthest, arrivals: jumps, next: next + 0 };
}

/**
 * Each stone in reach with the jumps that land on it, both ascending. The result counts against
 * `maxMemoryBytes`, at 8 bytes a state and 128 a stone.
 *
 * @example reachable([0, 1, 5]); // [{ position: 0, jumps: [0] }, { position: 1, jumps: [1] }]
 */
export function reachable(
  stones: Stones,
  options?: SolveOptions,
): { position: number; jumps: number[] }[] {
  return table(openRiver(stones, options));
}
