// Answers for a checked river, on each engine. What is tried, and in what order, never depends on
// the memory limit. So a call that fits one limit fits every higher one.
import type { Outcome } from "@frog-jump/core-types";
import { ifItFits, mostBlocks, type River } from "@frog-jump/toolkit";
import { PortableSweep } from "./portable/sweep.js";
import type { Sweep } from "./sweep.js";
import { STRETCH, trace } from "./trace.js";
import { withKernel } from "./vector/instance.js";
import { VectorSweep } from "./vector/sweep.js";

export function crosses(river: River): boolean {
  if (river.blocked) return false;
  return (
    withKernel((kernel) => reachesEnd(river, new VectorSweep(river, kernel))) ??
    crossesPortably(river)
  );
}

export function crossesPortably(river: River): boolean {
  return !river.blocked && reachesEnd(river, new PortableSweep(river));
}

export function outcome(river: River): Outcome {
  const attempt = (stretch: number) =>
    withKernel((kernel) => trace(river.stones, new VectorSweep(river, kernel), stretch));
  return attempt(STRETCH) ?? attempt(1) ?? outcomePortably(river);
}

export function outcomePortably(river: River): Outcome {
  const attempt = (stretch: number) => trace(river.stones, new PortableSweep(river), stretch);
  let found = ifItFits(river, () => attempt(STRETCH));
  if (found) return found;
  // The stretch that takes the least memory depends on the river, so a few are tried.
  for (const share of [1, 1 / 4, 1 / 16]) {
    found ??= ifItFits(river, () => attempt(share * mostBlocks(river)));
  }
  return found ?? attempt(1);
}

function reachesEnd({ stones }: River, sweep: Sweep): boolean {
  sweep.finish();
  return stones[0]! + sweep.furthest === stones[stones.length - 1];
}
