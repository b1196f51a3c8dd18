// Finds a path by walking back through a sweep's history. The whole history is too much to keep for
// a long river, so the sweep is cut into stretches with a checkpoint before each, and the walk
// replays one stretch at a time. It always takes the longest jump, so the path depends on neither
// the sweep nor the stretches.
import { MAX_STONES, type Outcome, type Stones } from "@frog-jump/core-types";
import type { River } from "./river.js";
import type { Checkpoint, Sweep } from "./sweep.js";

/** The shortest stretch, in words of history, unless memory is short: 512 KiB. */
export const STRETCH = 2 ** 17;
/** The first room for a history of unknown length. */
const FEW_WORDS = 16;

export interface Stretch {
  readonly checkpoint: Checkpoint;
  readonly words: number;
}

/**
 * Sweeps the whole river. Only the first stretch is recorded: if it is the last too, that is all.
 * Whenever the checkpoints pass `mostHeld` words, it lets go of all but the latest.
 */
export function survey(sweep: Sweep, shortest: number, mostHeld = Infinity): Stretch[] {
  const stretches: Stretch[] = [];
  // The frog rests on the first stone as if after a jump of 0.
  sweep.add(0, 0);
  for (let saved = 0, held = 0; sweep.front < Infinity; ) {
    const checkpoint = sweep.save();
    held += checkpoint.words;
    if (held > mostHeld && checkpoint.words > 0) {
      for (const old of stretches.splice(0)) old.checkpoint.release();
      held = checkpoint.words;
    }
    if (saved === 0) sweep.record(FEW_WORDS);
    // Stretches as large as all the checkpoints so far keep the sum of the two near its minimum.
    stretches.push({ checkpoint, words: sweep.advance(Math.max(saved, shortest), Infinity) });
    saved += checkpoint.words;
  }
  return stretches;
}

/** The outcome of a finished sweep, with the path left empty. */
export function verdict(stones: Stones, sweep: Sweep): Outcome {
  const furthest = stones[0]! + sweep.furthest;
  return furthest === stones[stones.length - 1]
    ? { crossable: true, path: [] }
    : { crossable: false, furthest };
}

/** If the checkpoints pass `mostHeld` words, the path is left empty. */
export function trace(
  { stones, budget }: River,
  sweep: Sweep,
  shortest: number,
  mostHeld?: number,
): Outcome {
  const stretches = survey(sweep, shortest, mostHeld);
  const outcome = verdict(stones, sweep);
  if (!outcome.crossable || stretches[0]!.checkpoint.front > 0) return outcome;

  // Invariant: `distance` is on a route to the last stone, and is reached by a jump in `min..max`.
  const origin = stones[0]!;
  let distance = sweep.furthest;
  const path = [origin + distance];
  let min = 0;
  let max = stones.length;
  for (const { checkpoint, words } of stretches.reverse()) {
    const { front } = checkpoint;
    if (distance < front) continue;
    if (stretches.length > 1) {
      // Over a distance d, the square of a jump changes by about 2d at most. No other frog matters.
      const change = 2 * (distance - front);
      const slowest = Math.sqrt(Math.max(min * min - change, 0));
      sweep = checkpoint.restore(slowest, Math.sqrt(max * max + change) + 1);
      sweep.record(words);
      sweep.advance(Infinity, distance);
    }
    while (distance > 0 && distance >= front) {
      budget.tick();
      const jump = sweep.jumpTo(distance, min, max);
      distance -= jump;
      path.push(origin + distance);
      min = jump - 1;
      max = jump + 1;
    }
  }
  return { crossable: true, path: path.reverse() };
}

/** The distance to the furthest stone in reach, and the jumps that land there, ascending. */
export function lastLanding(sweep: Sweep): { distance: number; jumps: number[] } {
  const stretches = survey(sweep, STRETCH, 0);
  const distance = sweep.furthest;
  const replay = stretches[0]!.checkpoint.restore(0, MAX_STONES);
  // Only the last block's worth is recorded.
  replay.advance(Infinity, distance - 32);
  replay.record(FEW_WORDS);
  replay.advance(Infinity, distance);
  const jumps: number[] = [];
  let jump = replay.jumpTo(distance, 0, MAX_STONES);
  for (; jump >= 0; jump = replay.jumpTo(distance, 0, jump - 1)) jumps.push(jump);
  return { distance, jumps: jumps.reverse() };
}
