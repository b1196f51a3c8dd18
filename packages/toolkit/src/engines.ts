// Answers for a checked river, from the first engine that fits the memory limit. Each attempt that
// fits one limit fits every higher one, and all are made at any limit. So the same holds of a call.
import type { Outcome } from "@frog-jump/core-types";
import { mostBlocks } from "./blocks.js";
import { ifItFits, type River } from "./river.js";
import type { Engine, Pass, Sweep } from "./sweep.js";
import { LEG_WORK, trace, traceIfRoom, type Verdict, verdict } from "./trace.js";

/** Tries each use on the first engine, then on the next. The last engine must never give up. */
export function firstToFit<T, S = Sweep>(
  river: River,
  engines: Engine<S>[],
  uses: ((sweep: S) => T)[],
): T {
  const attempts = engines.length * uses.length;
  for (let at = 0; ; at++) {
    const attempt = () => engines[Math.floor(at / uses.length)]!(river, uses[at % uses.length]!);
    if (at === attempts - 1) return attempt()!;
    const found = ifItFits(river, attempt);
    if (found !== undefined) return found;
  }
}

/** The frog has landed on the first stone with `jump`. */
export function crosses(river: River, engines: Engine<Pass>[], jump = 0): boolean {
  if (river.blocked) return false;
  return firstToFit(river, engines, [(sweep) => finish(river, sweep, jump)]).crossable;
}

export function outcome(river: River, engines: Engine[]): Outcome {
  const { budget } = river;
  // A no needs no checkpoints, so they may take half of the memory at most, or else none.
  const halfOfMemory = budget.limit / 2 / Int32Array.BYTES_PER_ELEMENT;
  const found = firstToFit<Outcome | Verdict>(river, engines, [
    (sweep) => traceIfRoom(river, sweep, halfOfMemory),
    (sweep) => finish(river, sweep),
  ]);
  if (!found.crossable || "path" in found) return found;

  // There is a path, and memory is short. The legs that take least depend on the river.
  budget.releaseAll();
  const blocks = mostBlocks(river);
  const legWorks = [LEG_WORK, blocks, blocks / 4, blocks / 16, 1];
  return firstToFit(
    river,
    engines,
    legWorks.map((legWork) => (sweep) => trace(river, sweep, legWork)),
  );
}

function finish({ stones }: River, sweep: Pass, jump = 0): Verdict {
  sweep.add(0, jump);
  while (sweep.front < Infinity) sweep.advance(Infinity, Infinity);
  return verdict(stones, sweep);
}
