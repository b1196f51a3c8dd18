/**
 * The first index in `from..end` that holds at least `target`, or else `end`. It gallops, so the
 * time is logarithmic in how far that is from `from`.
 */
export function seek(sorted: ArrayLike<number>, target: number, from: number, end: number): number {
  let low = from;
  let high = from;
  for (let step = 1; high < end && sorted[high]! < target; step *= 2) {
    low = high + 1;
    high = Math.min(high + step, end);
  }
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! < target) low = middle + 1;
    else high = middle;
  }
  return low;
}
