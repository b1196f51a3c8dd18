// Turns a failure into something to learn from: a shorter river, and a hint at the cause.
import {
  type Answered,
  hintFor,
  oracle,
  riversForHint,
  shrink,
  type Trial,
} from "@frog-jump/oracle";
import { type Answerer, attemptOne } from "./answerer.js";
import type { Bounds } from "./child.js";
import { type Fail, failureIn } from "./examine.js";

/** The count of calls ends it, so that a busy machine gets as far. The time is for slow solutions. */
const SHRINKING = { calls: 20_000, ms: 30_000 };
/** The limit for a call on one of these rivers, in seconds, if the judge's own is longer. */
const BRIEF = 2;
const KEEPS_STATE =
  "it is right when this river comes first, so it may keep something between calls";

export interface Finding extends Fail {
  readonly hint?: string;
  /** True if a limit ended the search for a shorter river. */
  readonly stoppedEarly?: boolean;
}

export async function investigate(
  answerer: Answerer,
  found: Fail,
  bounds: Bounds,
): Promise<Finding> {
  if (found.verdict === "timeout") return found;
  const brief = { ...bounds, timeout: Math.min(bounds.timeout, BRIEF) };
  const trialOf = (stones: number[]) => ({ name: found.trial.name, stones, truth: oracle(stones) });
  const fails = (trial: Trial, within: Bounds) =>
    attemptOne(answerer, trial, within).then(failureIn);
  const failsAfresh = (trial: Trial, within: Bounds) =>
    answerer.stop().then(() => fails(trial, within).finally(answerer.stop));

  if (!(await failsAfresh(found.trial, bounds)))
    return { ...found, detail: `${found.detail}; ${KEEPS_STATE}` };
  if (found.exhausted) return found;

  try {
    const seen = [found];
    const search = shrink(found.trial.stones, SHRINKING);
    let step = search.next();
    while (!step.done) {
      const fail = await fails(trialOf(step.value), brief);
      const same = fail?.verdict === found.verdict;
      if (same) seen.push(fail);
      step = search.next(same);
    }
    const again = await failsAfresh(seen.at(-1)!.trial, bounds);
    const shortest = again?.verdict === found.verdict ? again : found;
    const others = riversForHint(shortest.trial.stones).map(trialOf);
    const hint = await askForHint(answerer, seen, others, brief);
    return { ...found, ...shortest, hint, stoppedEarly: !step.value };
  } finally {
    await answerer.stop();
  }
}

/** There is none unless every failure, of those `seen` and on the `others`, is a wrong yes or no. */
async function askForHint(answerer: Answerer, seen: Fail[], others: Trial[], bounds: Bounds) {
  const isOpposite = ({ got, trial }: Fail) => got === !trial.truth.crossable;
  const answered = ({ stones, truth }: Trial, isRight: boolean): Answered => ({
    stones,
    crossable: truth.crossable,
    isRight,
  });
  if (!seen.every(isOpposite)) return undefined;
  const answers = seen.map(({ trial }) => answered(trial, false));
  for await (const attempt of answerer.attempt(others, bounds)) {
    const fail = failureIn(attempt);
    if (fail && !isOpposite(fail)) return undefined;
    answers.push(answered(attempt.trial, !fail));
  }
  return hintFor(answers);
}
