// Finds a path by walking back through a sweep's history, on either engine. The whole history is a
// bit per state, too much to keep for a long river, so the sweep is cut into stretches with a
// checkpoint before each, and the walk replays one stretch at a time. It always takes the longest
// jump, so the path depends on neither the engine nor the stretches.
import type { Outcome, Stones } from "@frog-jump/core-types";
import type { Stretch, Sweep } from "./sweep.js";

/** The shortest stretch, in words of history, unless memory is short: 512 KiB. */
export const STRETCH = 2 ** 17;

/** Sweeps to the end. Only the first stretch is recorded: if it is the last too, that is all. */
export function survey(sweep: Sweep, shortest: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (let saved = 0; sweep.front < Infinity; saved += stretches.at(-1)!.saved) {
    // Stretches as large as all the checkpoints so far keep the sum of the two near its minimum.
    stretches.push(sweep.stretch(Math.max(saved, shortest), stretches.length === 0));
  }
  return stretches;
}

export function trace(stones: Stones, sweep: Sweep, shortest: number): Outcome {
  const origin = stones[0]!;
  const stretches = survey(sweep, shortest);
  let distance = sweep.furthest;
  if (origin + distance !== stones[stones.length - 1]) {
    return { crossable: false, furthest: origin + distance };
  }

  // Invariant: `distance` is on a route to the last stone, and is reached by a jump in `min..max`.
  const path = [origin + distance];
  let min = 0;
  let max = stones.length;
  for (const { front, replay } of stretches.reverse()) {
    if (distance < front) continue;
    if (stretches.length > 1) {
      // Over a distance d, the square of a jump changes by 2d at most. No other frog matters.
      const change = 2 * (distance - front);
      const slowest = Math.sqrt(Math.max(min * min - change, 0));
      replay(distance, slowest >> 5, (Math.sqrt(max * max + change) + 1) >> 5);
    }
    while (distance > 0 && distance >= front) {
      const jump = sweep.jumpTo(distance, min, max);
      distance -= jump;
      path.push(origin + distance);
      min = jump - 1;
      max = jump + 1;
    }
  }
  return { crossable: true, path: path.reverse() };
}
