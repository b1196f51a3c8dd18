// Runs the judge's rivers past a solution, until it fails one.
import { answerFault, type Trial } from "@frog-jump/oracle";
import type { Answerer, Attempt } from "./answerer.js";
import type { Bounds } from "./child.js";

/** What the rivers that it got right have cost. */
export interface Usage {
  readonly slowest?: Attempt;
  readonly peakBytes?: number;
}

export interface Pass extends Usage {
  readonly verdict: "pass";
  readonly rivers: number;
  readonly slowest: Attempt;
  /** On the largest river of each family. */
  readonly families: Attempt[];
}

export interface Fail extends Usage {
  readonly verdict: "wrong" | "timeout" | "crash";
  readonly trial: Trial;
  readonly detail: string;
  /** The wrong answer. */
  readonly got?: unknown;
  /** True if it passed a limit on time or memory, which is slow to do again. */
  readonly exhausted?: boolean;
}

export async function examine(
  answerer: Answerer,
  trials: Iterable<Trial>,
  bounds: Bounds,
): Promise<Pass | Fail> {
  let rivers = 0;
  const families: Attempt[] = [];
  let slowest: Attempt | undefined;
  let peakBytes: number | undefined;
  try {
    for await (const attempt of answerer.attempt(trials, bounds)) {
      peakBytes = Math.max(peakBytes ?? 0, attempt.peakBytes ?? 0) || undefined;
      const fail = failureIn(attempt);
      if (fail) return { ...fail, slowest, peakBytes };
      rivers++;
      if (attempt.trial.family) families.push(attempt);
      if (!slowest || attempt.ms > slowest.ms) slowest = attempt;
    }
    return { verdict: "pass", rivers, slowest: slowest!, peakBytes, families };
  } finally {
    await answerer.stop();
  }
}

export function failureIn({ trial, answers, shortest, stopped }: Attempt): Fail | undefined {
  for (const [method, got] of answers) {
    const detail = answerFault(trial.stones, trial.truth, method, got, shortest);
    if (detail) return { verdict: "wrong", trial, detail, got };
  }
  if (!stopped) return undefined;
  return {
    verdict: stopped.status === "timeout" ? "timeout" : "crash",
    trial,
    detail: stopped.message,
    exhausted: stopped.status !== "crash",
  };
}
