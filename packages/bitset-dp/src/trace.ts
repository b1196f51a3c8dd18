// Finds a path by walking back through the sweep's history. The whole history is a bit per state,
// too much to keep for a long river, so the sweep is cut into stretches with a checkpoint before
// each, and the walk replays one stretch at a time.
import type { Outcome } from "@frog-jump/core-types";
import type { River } from "@frog-jump/toolkit";
import { trim } from "./kernel.js";
import { Log } from "./log.js";
import { Sweep } from "./sweep.js";
import { NEXT, NONE } from "./tiles.js";

/** The shortest stretch, in words of history: 1 MiB. */
const STRETCH = 2 ** 18;

interface Stretch {
  readonly from: number;
  /** The work in it, which is the same on every replay. */
  readonly work: number;
  /** The sweep's horizon at `from`, and where its tiles begin in the log of checkpoints. */
  readonly horizon: number;
  readonly mark: number;
}

export function trace(river: River): Outcome {
  const { stones, budget } = river;
  const origin = stones[0]!;
  const sweep = new Sweep(river);
  const history = new Log(budget);
  const checkpoints = new Log(budget);

  // Forward. Only the first stretch is recorded: if it is also the last, nothing is replayed.
  const stretches: Stretch[] = [];
  while (!sweep.done) {
    const { block: from, horizon, work } = sweep;
    const mark = checkpoints.end;
    save(sweep, checkpoints);
    // Stretches as large as all the checkpoints so far keep the sum of the two near its minimum.
    const quota = sweep.work + Math.max(checkpoints.end, Math.min(STRETCH, budget.limit / 64));
    sweep.run(quota, from === 0 ? history : undefined);
    stretches.push({ from, work: sweep.work - work, horizon, mark });
  }
  let distance = sweep.furthest;
  if (origin + distance !== stones[stones.length - 1]) {
    return { crossable: false, furthest: origin + distance };
  }

  // Back. `distance` is on a route to the last stone, and is reached by a jump in `min..max`.
  const { starts } = sweep.blocks;
  const path = [origin + distance];
  let block = sweep.blocks.count - 1;
  let min = 0;
  let max = stones.length;
  for (const stretch of stretches.reverse()) {
    if (stretches.length > 1) replay(sweep, stretch, checkpoints, history);
    while (distance > 0 && distance >= starts[stretch.from]!) {
      while (starts[block]! > distance) block--;
      const jump = history.jumpTo(block, distance & 31, min, max);
      distance -= jump;
      path.push(origin + distance);
      min = jump - 1;
      max = jump + 1;
    }
  }
  return { crossable: true, path: path.reverse() };
}

/** Writes the tiles in flight to `checkpoints`. */
function save({ tiles, block: from, horizon }: Sweep, checkpoints: Log): void {
  for (let block = from; block <= horizon; block++) {
    for (let tile = tiles.first(block); tile !== NONE; tile = tiles.words[tile + NEXT]!) {
      checkpoints.write(block, tiles.words, tile, trim(tiles.words, tile));
    }
  }
}

/** Sweeps a stretch again from the last checkpoint, to fill `history` with its states. */
function replay(sweep: Sweep, stretch: Stretch, checkpoints: Log, history: Log): void {
  while (!sweep.done) sweep.tiles.clear(sweep.block++);
  checkpoints.restore(stretch.mark, sweep.tiles);
  sweep.block = stretch.from;
  sweep.horizon = stretch.horizon;
  history.end = 0;
  sweep.run(sweep.work + stretch.work, history);
}
