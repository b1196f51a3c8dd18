// Sends a frog onto a comb at every speed and in every phase, by two binary trees of routes. A
// launch pays a line of stones for each speed, and open ground for the phases. The trees pay far less.
import { MAX_STONES } from "@frog-jump/core-types";
import { inOrder } from "./pieces.js";

export interface Fork {
  readonly stones: number[];
  /** The jump of the slowest frog that it sends onto the comb. */
  readonly slowest: number;
}

/** The fork for strides up to `most`, or a smaller one that has at most `size` stones. */
export function forkWithin(size: number, most: number, spacing: number): Fork {
  if (!(most >= 1 && Number.isInteger(spacing) && spacing >= 1 && spacing <= MAX_STONES))
    throw new RangeError("its reach must be positive, and its spacing a whole number from 1 up.");
  // A fork has a ramp to its top speed, and more stones than the square of its longest stride.
  let stride = Math.max(Math.floor(Math.min(most, size / spacing, Math.sqrt(size))), 1);
  for (; ; stride = Math.floor(0.8 * stride)) {
    const made = fork(stride, spacing);
    if (made.stones.length <= size || stride === 1) return made;
  }
}

/**
 * Ends on a tooth. If teeth `spacing` apart follow, then for each stride up to `most` teeth, but
 * for the shortest few, a frog with that stride lands on every tooth.
 */
function fork(most: number, spacing: number): Fork {
  const least = Math.ceil(most / 8);
  const positions = [0];
  let firstTooth = Infinity;
  let last = 0;

  /** Lays stones under a frog that keeps its speed, and gains `gain` by a burst on the way. */
  function overtake(from: number, speed: number, gain: number): number {
    let at = from;
    for (const extra of burst(gain)) {
      at += speed + extra;
      positions.push(at);
    }
    last = Math.max(last, at);
    return at;
  }

  /** One frog becomes `count`, on neighbouring teeth. */
  function spread(from: number, speed: number, count: number): void {
    if (count === 1) return;
    const behind = count >> 1;
    const ahead = overtake(from, speed, behind * spacing);
    spread(ahead - behind * spacing, speed, behind);
    spread(ahead, speed, count - behind);
  }

  /** One frog becomes one for each stride in `low..high`. */
  function divide(from: number, before: number, low: number, high: number): void {
    // To change speed takes a distance that goes by the squares of the two speeds. So the strides are split
    // at the mean of their squares, and both halves then end at about the same place.
    const stride = Math.floor(Math.sqrt((low * low + high * high) / 2));
    const speed = stride * spacing;
    let at = from;
    for (let jump = before; jump !== speed; ) {
      jump += jump < speed ? 1 : -1;
      at += jump;
      positions.push(at);
    }
    if (low < high) {
      divide(at, speed, low, stride);
      divide(at, speed, stride + 1, high);
    } else {
      const tooth = overtake(at, speed, Math.ceil(at / spacing) * spacing - at);
      firstTooth = Math.min(firstTooth, tooth);
      spread(tooth, speed, stride);
    }
  }

  divide(0, 0, least, most);
  for (let tooth = firstTooth; tooth <= last; tooth += spacing) positions.push(tooth);
  return { stones: inOrder(positions), slowest: least * spacing };
}

/** Numbers that add up to `total`. They rise from 1 and fall to 1, by at most 1 at a time. */
function burst(total: number): number[] {
  const peak = Math.floor(Math.sqrt(total));
  const rise = Array.from({ length: peak }, (_, step) => step + 1);
  const rest = total - peak * peak;
  const repeats = [Math.min(rest, peak), rest - peak].filter((extra) => extra > 0);
  return [...[...rise, ...repeats].sort((a, b) => a - b), ...rise.reverse().slice(1)];
}
