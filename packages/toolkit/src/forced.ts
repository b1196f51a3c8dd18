import type { Stones } from "@frog-jump/core-types";

/**
 * Follows a frog that has landed on `from` by `jump`, for as long as the next stone is its only way
 * on, and at most to `last`. Returns the stone at which that ends. `last` is not the last stone.
 */
export function followForced(stones: Stones, from: number, jump: number, last: number): number {
  let stone = from;
  for (; stone < last; stone++) {
    const gap = (stones[stone + 1]! - stones[stone]!) | 0;
    if (Math.abs(gap - jump) > 1 || stones[stone + 2]! - stones[stone]! <= jump + 1) break;
    jump = gap;
  }
  return stone;
}
