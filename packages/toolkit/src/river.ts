import { memoryLimit, type SolveOptions, type Stones, validateStones } from "@frog-jump/core-types";
import { Budget } from "./budget.js";

/** The checked input of one call. */
export interface River {
  readonly stones: Stones;
  /** How many stones lie before the first gap that no frog can jump. They span under 2^46. */
  readonly count: number;
  /** True if there is such a gap, so that the river cannot be crossed. */
  readonly blocked: boolean;
  readonly budget: Budget;
}

/** Validates a call's arguments. Every strategy starts here, so all of them fail alike. */
export function openRiver(stones: Stones, options?: SolveOptions): River {
  validateStones(stones);
  const budget = new Budget(memoryLimit(options));
  const count = countBeforeWall(stones);
  return { stones, count, blocked: count < stones.length, budget };
}

/** A jump of k comes after at least k - 1 jumps, which cover at least k(k - 1) / 2. */
function countBeforeWall(stones: Stones): number {
  const last = stones.length - 1;
  let stone = 0;
  while (stone < last) {
    const position = stones[stone]!;
    const gap = stones[stone + 1]! - position;
    const distance = position - stones[0]!;
    if (gap > stone + 1 || gap * (gap - 1) > 2 * distance) break;
    // Dense ground is passed in strides: no gap in one is wider than its empty positions plus 1.
    const ahead = Math.min(stone + 32, last);
    const widest = stones[ahead]! - position - (ahead - stone) + 1;
    stone = widest <= stone && widest * widest <= distance ? ahead : stone + 1;
  }
  return stone + 1;
}
