import {
  copyIfTiny,
  FrogJumpError,
  memoryLimit,
  refuseFrom,
  type SolveOptions,
  type Stones,
  timeLimit,
  unboxed,
  validateStones,
} from "@frog-jump/core-types";
import { Budget, now } from "./budget.js";

/** On a longer river the pool saves nothing, and on a ramp it was measured to cost a tenth. */
const MOST_POOLED = 4096;
/** The stones that are looked at together, in the search for a gap that no frog can jump. */
const STRIDE = 32;

/** The checked input of one call. */
export interface River {
  readonly stones: Stones;
  /** How many stones lie before the first gap that no frog can jump. They span under 2^46. */
  readonly count: number;
  /** True if there is such a gap, so that the river cannot be crossed. */
  readonly blocked: boolean;
  readonly budget: Budget;
}

/**
 * Validates a call's arguments. Every strategy starts here, so all of them fail alike. Validation
 * never stops at the deadline, so that a bad river gets the same error under any limit.
 */
export function openRiver(given: Stones, options?: SolveOptions): River {
  const start = options?.timeoutMs === undefined ? 0 : now();
  const tiny = copyIfTiny(given);
  const storage = tiny ? "plain" : validateStones(given);
  refuseFrom(options);
  const budget = new Budget(memoryLimit(options), timeLimit(options), start);
  budget.pooled = given.length <= MOST_POOLED;
  budget.tick(given.length);
  const stones = tiny ?? (storage === "boxed" ? unboxed(given, budget) : given);
  const count = countBeforeWall(stones, budget);
  return { stones, count, blocked: count < stones.length, budget };
}

/** The result of `attempt`, or undefined at the memory limit. Either way the budget is whole again. */
export function ifItFits<T>({ budget }: River, attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (isMemoryLimit(error)) return undefined;
    throw error;
  } finally {
    budget.releaseAll();
  }
}

export function isMemoryLimit(error: unknown): boolean {
  return error instanceof FrogJumpError && error.code === "MEMORY_LIMIT";
}

/** A jump of k comes after at least k - 1 jumps, which cover at least k(k - 1) / 2. */
function countBeforeWall(stones: Stones, budget: Budget): number {
  const last = stones.length - 1;
  const origin = stones[0]!;
  let stone = 0;
  while (stone < last) {
    budget.tick(STRIDE);
    // Dense ground is passed in strides: no gap in one is wider than its empty positions plus 1.
    const ahead = Math.min(stone + STRIDE, last);
    let position = stones[stone]!;
    const widest = stones[ahead]! - position - (ahead - stone) + 1;
    if (widest <= stone && widest * widest <= position - origin) stone = ahead;
    while (stone < ahead) {
      const next = stones[++stone]!;
      const gap = next - position;
      if (gap > stone || gap * (gap - 1) > 2 * (position - origin)) return stone;
      position = next;
    }
  }
  return stone + 1;
}
