import { smallRivers } from "./small-rivers.js";

/**
 * Looks for a shorter river with the same fault, for about `ms` milliseconds. It yields candidates,
 * and is told whether each one fails, so it serves callers that wait for an answer too. The last
 * candidate that failed is the shortest. Each has two stones or more, and keeps a first stone of 0.
 */
export function* shrink(river: readonly number[], ms: number): Generator<number[], void, boolean> {
  const deadline = performance.now() + ms;
  let stones = river;
  for (let length = river.length >> 1; length > 0; ) {
    const before = stones.length;
    // Invariant: no run of `length` stones that ends after `end` can go.
    for (let end = stones.length; end > length; end -= length) {
      for (const candidate of without(stones, end - length, end)) {
        if (performance.now() > deadline) return;
        if (candidate.length < 2 || !(yield candidate)) continue;
        stones = candidate;
        break;
      }
    }
    if (length > 1 || stones.length === before) length >>= 1;
  }
  // Removing stones cannot move the rest, so a smaller river may still be left to find.
  for (const candidate of smallRivers(9)) {
    if (candidate.length >= stones.length || performance.now() > deadline) return;
    if (candidate.length > 1 && (yield candidate)) return;
  }
}

/** The river less a run of stones: with the rest in place, and with the rest moved up to the gap. */
function without(stones: readonly number[], from: number, to: number): number[][] {
  const removed = stones.toSpliced(from, to - from);
  if (to === stones.length) return [removed];
  const width = stones[to - 1]! - stones[from - 1]!;
  if (!Number.isSafeInteger(width)) return [removed];
  return [removed, removed.map((position, stone) => (stone < from ? position : position - width))];
}
