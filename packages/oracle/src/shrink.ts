// Looks for a shorter river with the same fault. What it finds is short, but not always the shortest.
import { hill } from "./fragile/hill.js";
import { smallRivers } from "./small-rivers.js";

/** Yields rivers, and is told whether each one fails, so it serves callers that wait for an answer too. */
type Search<Result> = Generator<number[], Result, boolean>;

/** On a longer river, other rivers are tried too: a fault that hangs on two far stones cannot be cut down. */
const LONG = 200;
const HILLS = 6000;

/**
 * The last candidate that failed is the shortest. Each has two stones or more, and keeps a first
 * stone of 0. It returns false if it ran out of `calls` or of `ms` first.
 */
export function* shrink(
  river: readonly number[],
  limits: { calls: number; ms: number },
): Search<boolean> {
  const start = performance.now();
  let calls = 0;
  const spent = () => Math.max(calls / limits.calls, (performance.now() - start) / limits.ms);
  const search = candidates(river, spent);
  let step = search.next();
  for (; !step.done && spent() < 1; calls++) step = search.next(yield step.value);
  return step.done === true && step.value;
}

/** `spent` is the share of the limits that is gone. The hills may take half. */
function* candidates(river: readonly number[], spent: () => number): Search<boolean> {
  let stones = river.length > LONG ? yield* cutDown(river, river.length >> 5) : river;
  let seed = 0;
  for (; seed < HILLS && stones.length > LONG && spent() < 0.5; seed++) {
    const other = hill(seed);
    if (yield other) stones = other;
  }
  const isThorough = seed === HILLS || stones.length <= LONG;
  stones = yield* cutDown(stones, 0);
  // Removing stones cannot move the rest, so a smaller river may still be left to find.
  for (const candidate of smallRivers(9)) {
    if (candidate.length >= stones.length) break;
    if (candidate.length > 1 && (yield candidate)) return true;
  }
  return isThorough;
}

/** Removes ever shorter runs of stones, while they are longer than `least`. */
function* cutDown(stones: readonly number[], least: number): Search<readonly number[]> {
  for (let length = stones.length >> 1; length > least; ) {
    const before = stones.length;
    // Invariant: no run of `length` stones that ends after `end` can go.
    for (let end = stones.length; end > length; end -= length) {
      for (const candidate of without(stones, end - length, end)) {
        if (candidate.length < 2 || !(yield candidate)) continue;
        stones = candidate;
        break;
      }
    }
    if (length > 1 || stones.length === before) length >>= 1;
  }
  return stones;
}

/** The river less a run of stones: with the rest in place, and with the rest moved up to the gap. */
function without(stones: readonly number[], from: number, to: number): number[][] {
  const removed = stones.toSpliced(from, to - from);
  if (to === stones.length) return [removed];
  const width = stones[to - 1]! - stones[from - 1]!;
  if (!Number.isSafeInteger(width)) return [removed];
  return [removed, removed.map((position, stone) => (stone < from ? position : position - width))];
}
