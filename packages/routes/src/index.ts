import { engines } from "@frog-jump/auto/internal";
import { States } from "@frog-jump/bitset-dp/internal";
import { FrogJumpError, type SolveOptions, type Stones } from "@frog-jump/core-types";
import { firstToFit, lastLanding, openPooledRiver, type River, seek } from "@frog-jump/toolkit";
import { count } from "./count.js";
import { table } from "./table.js";
import { usable } from "./usable.js";
import { leadsAcross } from "./winning.js";

export type { ErrorCode, SolveOptions, Stones } from "@frog-jump/core-types";
export { FrogJumpError } from "@frog-jump/core-types";

/**
 * The positions that lie on at least one whole route, ascending.
 *
 * @example usableStones([0, 1, 3, 5, 6, 8, 12, 17]); // [0, 1, 3, 5, 8, 12, 17]
 */
export function usableStones(stones: Stones, options?: SolveOptions): number[] {
  const river = openPooledRiver(stones, options);
  const states = ifCrossable(river);
  return states ? usable(river, states) : [];
}

/**
 * The number of whole routes. With `atMost` it stops counting there, which is far quicker.
 *
 * @example countRoutes([0, 1, 2, 3, 4], { atMost: 2n }); // 2n
 */
export function countRoutes(
  stones: Stones,
  options?: SolveOptions & { readonly atMost?: bigint },
): bigint {
  const river = openPooledRiver(stones, options);
  const atMost = options?.atMost;
  if (atMost !== undefined && !(typeof atMost === "bigint" && atMost >= 0n)) {
    throw new FrogJumpError(
      "INVALID_OPTION",
      "atMost is no bigint from 0n up: pass one, such as 1000n, or leave it out.",
    );
  }
  const states = ifCrossable(river);
  return states ? count(river, states, atMost) : 0n;
}

/**
 * The next jumps that still lead across, ascending, for a frog that has landed on any stone with
 * any jump. At the start, the jump is 0.
 *
 * @example winningJumps([0, 1, 3, 5, 6, 8, 12, 17], { position: 3, jump: 2 }); // [2]
 */
export function winningJumps(
  stones: Stones,
  from: { readonly position: number; readonly jump: number },
  options?: SolveOptions,
): number[] {
  const river = openPooledRiver(stones, options);
  const { position, jump } = Object(from);
  const stoneAt = (at: number) => seek(stones, at, 0, stones.length);
  if (typeof position !== "number" || stones[stoneAt(position)] !== position) {
    throw new FrogJumpError(
      "INVALID_OPTION",
      "from.position is not a stone: pass the position of one.",
    );
  }
  if (!Number.isInteger(jump) || jump < 0) {
    throw new FrogJumpError(
      "INVALID_OPTION",
      "from.jump is not a whole number from 0 up: pass the last jump's length.",
    );
  }
  // As bigints, since a jump from one end of the safe range to the other is not itself safe.
  return [-1n, 0n, 1n]
    .map((change) => BigInt(jump) + change)
    .filter((next) => {
      const landing = Number(BigInt(position) + next);
      const stone = stoneAt(landing);
      return next > 0n && stones[stone] === landing && leadsAcross(river, stone, next);
    })
    .map(Number);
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
  const { distance, jumps } = firstToFit(openPooledRiver(stones, options), engines, [lastLanding]);
  const furthest = stones[0]! + distance;
  const next = stones[seek(stones, furthest + 1, 0, stones.length)];
  return next === undefined ? undefined : { furthest, arrivals: jumps, next: next + 0 };
}

/**
 * Each stone in reach with the jumps that land on it, both ascending. The result counts against
 * `maxMemoryBytes`, at 8 bytes a state.
 *
 * @example reachable([0, 1, 5]); // [{ position: 0, jumps: [0] }, { position: 1, jumps: [1] }]
 */
export function reachable(
  stones: Stones,
  options?: SolveOptions,
): { position: number; jumps: number[] }[] {
  return table(openPooledRiver(stones, options));
}

function ifCrossable(river: River): States | undefined {
  const states = river.blocked ? undefined : new States(river);
  return states?.furthest === river.stones[river.count - 1] ? states : undefined;
}
