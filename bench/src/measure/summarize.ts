import type { Timing } from "../results.js";
import type { Round } from "./protocol.js";

/** The machine counts as busy while the probe takes this many times its best. */
export const BUSY = 1.25;

/**
 * One figure from a cell's rounds. Other work on the machine only ever slows a round, so the fastest
 * one counts. Its spread is the scatter within it or the gap to the next round, whichever is more.
 */
export function summarize(rounds: readonly Round[]): Timing {
  const [best, second] = rounds.toSorted((a, b) => a.medianMs - b.medianMs);
  const { medianMs, deviationMs, probeMs, kernelShare } = best!;
  const gap = (second?.medianMs ?? medianMs) - medianMs;
  return {
    status: "ok",
    medianMs,
    spread: Math.max(deviationMs, gap) / medianMs,
    peakBytes: Math.min(...rounds.map(({ peakBytes }) => peakBytes)),
    probeMs,
    kernelShare,
    roundsMs: rounds.map((round) => round.medianMs),
  };
}
