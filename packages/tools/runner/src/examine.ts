// Runs the judge's rivers past a solution, and shrinks the first one that it fails.
import { answerFault, oracle, shrink, type Trial } from "@frog-jump/judge";
import type { Answerer, Attempt } from "./answerer.js";
import type { Bounds } from "./child.js";

const SHRINK_MS = 1000;

export interface Pass {
  readonly verdict: "pass";
  readonly rivers: number;
  readonly slowest: Attempt;
  /** On the largest river of each family. */
  readonly families: Attempt[];
}

export interface Fail {
  readonly verdict: "wrong" | "timeout" | "crash";
  readonly trial: Trial;
  readonly detail: string;
  /** The wrong answer. */
  readonly got?: unknown;
}

export async function examine(
  answerer: Answerer,
  trials: Iterable<Trial>,
  bounds: Bounds,
  shrinks = true,
): Promise<Pass | Fail> {
  let rivers = 0;
  const families: Attempt[] = [];
  let slowest: Attempt | undefined;
  try {
    for await (const attempt of answerer.attempt(trials, bounds)) {
      const fail = failureIn(attempt);
      if (fail)
        return !shrinks || (attempt.stopped && attempt.stopped.status !== "crash")
          ? fail
          : await narrow(answerer, fail, bounds);
      rivers++;
      if (attempt.trial.family) families.push(attempt);
      if (!slowest || attempt.ms > slowest.ms) slowest = attempt;
    }
    return { verdict: "pass", rivers, slowest: slowest!, families };
  } finally {
    await answerer.stop();
  }
}

function failureIn({ trial, answers, shortest, stopped }: Attempt): Fail | undefined {
  for (const [method, got] of answers) {
    const detail = answerFault(trial.stones, trial.truth, method, got, shortest);
    if (detail) return { verdict: "wrong", trial, detail, got };
  }
  if (!stopped) return undefined;
  return {
    verdict: stopped.status === "timeout" ? "timeout" : "crash",
    trial,
    detail: stopped.message,
  };
}

/** Finds a shorter river that fails in the same way, and in a new process too. */
async function narrow(answerer: Answerer, found: Fail, bounds: Bounds): Promise<Fail> {
  const { name } = found.trial;
  const retry = async (stones: number[], timeout: number) => {
    const trial = { name, stones, truth: oracle(stones) };
    const { value } = await answerer.attempt([trial], { ...bounds, timeout }).next();
    const fail = value && failureIn(value);
    return fail?.verdict === found.verdict ? fail : undefined;
  };

  await answerer.stop();
  if (!(await retry(found.trial.stones, bounds.timeout))) {
    const hint = "it is right when this river comes first, so it may keep something between calls";
    return found.verdict === "wrong" ? { ...found, detail: `${found.detail}; ${hint}` } : found;
  }
  await answerer.stop();
  const brief = Math.min(bounds.timeout, 1);
  let shortest = found;
  const search = shrink(found.trial.stones, SHRINK_MS);
  for (let step = search.next(); !step.done; ) {
    const fail = await retry(step.value, brief);
    shortest = fail ?? shortest;
    step = search.next(fail !== undefined);
  }
  await answerer.stop();
  return shortest === found ? found : ((await retry(shortest.trial.stones, brief)) ?? found);
}
