// The fast path for a long list: plain integers with the same text between them.

const MINUS = 45;
const ZERO = 48;

/**
 * Adds to `stones` the integers after `at`, as long as each has the `width` characters at `at` both
 * before and after it. Returns where the last one ends. It reads a text's character codes, which is
 * twice as fast as reading the string.
 */
export function readRun(
  codes: Uint16Array,
  at: number,
  width: number,
  stones: number[],
  most: number,
  ascending: boolean,
): number {
  const limit = codes.length - width - 17;
  let previous = stones[stones.length - 1]!;
  while (at + width < limit && stones.length < most) {
    const negative = codes[at + width] === MINUS;
    const first = at + width + (negative ? 1 : 0);
    let end = first;
    let value = 0;
    // Fifteen digits are always safe. A sixteenth is not the gap, and so ends the run.
    for (; end < first + 15; end++) {
      const digit = codes[end]! - ZERO;
      if (digit < 0 || digit > 9) break;
      value = 10 * value + digit;
    }
    let same = 0;
    while (same < width && codes[end + same] === codes[at + same]) same++;
    if (negative) value = 0 - value;
    if (end === first || same < width || (ascending && value <= previous)) break;
    stones.push(value);
    previous = value;
    at = end;
  }
  return at;
}
