// Finds a path by walking back through a sweep's history. The whole history is too much to keep for
// a long river, so the sweep is cut into *legs* with a checkpoint before each, and the walk replays
// one leg at a time. It always takes the longest jump, so the path depends on neither the sweep nor
// the legs.
import { MAX_STONES, type Outcome, type Stones } from "@frog-jump/core-types";
import type { River } from "./river.js";
import type { Checkpoint, Pass, Sweep } from "./sweep.js";

/** The least work in a leg, unless memory is short. Its history takes 512 KiB. */
export const LEG_WORK = 2 ** 17;
/** The first room for a history of unknown length. */
const LITTLE_WORK = 16;

export interface Leg {
  readonly checkpoint: Checkpoint;
  readonly work: number;
}

/** What a sweep alone says: an outcome whose yes has no path. */
export type Verdict =
  { readonly crossable: true } | { readonly crossable: false; readonly furthest: number };

/**
 * Sweeps the whole river. Only the first leg is recorded: if it is the last too, that is all.
 * Whenever the checkpoints hold over `mostWords`, it lets go of all but the latest.
 */
export function survey(sweep: Sweep, legWork: number, mostWords = Infinity, firstJump = 0): Leg[] {
  const legs: Leg[] = [];
  // A frog that rests on the first stone is as if after a jump of 0.
  sweep.add(0, firstJump);
  for (let wordsSaved = 0, wordsHeld = 0; sweep.front < Infinity; ) {
    const checkpoint = sweep.save();
    wordsHeld += checkpoint.words;
    if (wordsHeld > mostWords && checkpoint.words > 0) {
      for (const old of legs.splice(0)) old.checkpoint.release();
      wordsHeld = checkpoint.words;
    }
    if (wordsSaved === 0) sweep.record(LITTLE_WORK);
    // A history as large as all the checkpoints so far keeps the sum of the two near its minimum.
    legs.push({ checkpoint, work: sweep.advance(Math.max(wordsSaved, legWork), Infinity) });
    wordsSaved += checkpoint.words;
  }
  return legs;
}

/** For a sweep that has no frog left. */
export function verdict(stones: Stones, sweep: Pass): Verdict {
  const furthest = stones[0]! + sweep.furthest;
  return furthest === stones[stones.length - 1]
    ? { crossable: true }
    : { crossable: false, furthest };
}

export function trace(river: River, sweep: Sweep, legWork: number): Outcome {
  const legs = survey(sweep, legWork);
  const found = verdict(river.stones, sweep);
  return found.crossable ? walkBack(river, sweep, legs) : found;
}

/** As `trace`, but if the checkpoints come to over `mostWords`, it settles for a verdict. */
export function traceIfRoom(river: River, sweep: Sweep, mostWords: number): Outcome | Verdict {
  const legs = survey(sweep, LEG_WORK, mostWords);
  const found = verdict(river.stones, sweep);
  const hasEveryLeg = legs[0]!.checkpoint.front === 0;
  return found.crossable && hasEveryLeg ? walkBack(river, sweep, legs) : found;
}

function walkBack({ stones, budget }: River, sweep: Sweep, legs: Leg[]): Outcome {
  // Invariant: `distance` is on a route to the last stone, and is reached by a jump in `min..max`.
  const origin = stones[0]!;
  let distance = sweep.furthest;
  const path = [origin + distance];
  let min = 0;
  let max = stones.length;
  for (const { checkpoint, work } of legs.reverse()) {
    const { front } = checkpoint;
    if (distance < front) continue;
    if (legs.length > 1) {
      // Over a distance d, the square of a jump changes by about 2d at most. No other frog matters.
      const change = 2 * (distance - front);
      const slowest = Math.sqrt(Math.max(min * min - change, 0));
      sweep = checkpoint.restore(slowest, Math.sqrt(max * max + change) + 1);
      sweep.record(work);
      sweep.advance(Infinity, distance);
    }
    while (distance > 0 && distance >= front) {
      budget.tick();
      const jump = sweep.jumpTo(distance, min, max);
      if (jump === undefined)
        throw new Error(`The sweep has lost the jump to ${origin + distance}.`);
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
  const legs = survey(sweep, LEG_WORK, 0);
  const distance = sweep.furthest;
  const replay = legs[0]!.checkpoint.restore(0, MAX_STONES);
  // Only the last block's worth is recorded.
  replay.advance(Infinity, distance - 32);
  replay.record(LITTLE_WORK);
  replay.advance(Infinity, distance);
  const jumps: number[] = [];
  let jump = replay.jumpTo(distance, 0, MAX_STONES);
  for (; jump !== undefined; jump = replay.jumpTo(distance, 0, jump - 1)) jumps.push(jump);
  return { distance, jumps: jumps.reverse() };
}
