// Turns a failure into something to learn from: a shorter river, and a hint at the cause.
import { oracle, shrink, type Trial } from "@frog-jump/oracle";
import { LoadError } from "@frog-jump/runner";
import { type Answerer, attemptOne } from "./answerer.js";
import type { Terms } from "./examine.js";
import { type Fail, failureIn } from "./failure.js";
import { type Answered, ENOUGH_FOR_HINT, hintFor, riversForHint } from "./hint.js";

/** The count of calls ends it, so that a busy machine gets as far. The time is for slow solutions. */
const SHRINKING = { calls: 20_000, ms: 30_000 };
/** The limit for a call on one of these rivers, in seconds, if the judge's own is longer. */
const BRIEF = 2;
const KEEPS_STATE =
  "it is right when this river comes first, so it may keep something between calls";

export async function investigate(answerer: Answerer, found: Fail, terms: Terms): Promise<Fail> {
  const { msLeft } = terms;
  if (found.verdict === "timeout") return found;
  const brief = { ...terms, timeout: Math.min(terms.timeout, BRIEF) };
  const trialOf = (stones: number[]) => ({ name: found.trial.name, stones, truth: oracle(stones) });
  const fails = (trial: Trial, within: Terms) =>
    attemptOne(answerer, trial, within).then(failureIn);
  const failsAfresh = (trial: Trial, form?: Terms["form"]) =>
    answerer.stop().then(() => fails(trial, { ...terms, form }).finally(answerer.stop));
  // A file that calls its own solution as it loads has had another river first, even in a new process.
  const failsWithoutExamples = () =>
    failsAfresh(found.trial, "without-examples").catch((error) => {
      if (error instanceof LoadError) return found;
      throw error;
    });

  if (!(await failsAfresh(found.trial)) || (!found.exhausted && !(await failsWithoutExamples())))
    return { ...found, detail: `${found.detail}; ${KEEPS_STATE}` };
  if (found.exhausted) return found;

  try {
    const seen = [found];
    const ms = Math.min(SHRINKING.ms, Math.max(msLeft() / 2, 1));
    const search = shrink(found.trial.stones, { ...SHRINKING, ms });
    let step = search.next();
    while (!step.done) {
      const fail = await fails(trialOf(step.value), brief);
      const same = fail?.verdict === found.verdict;
      if (same) seen.push(fail);
      step = search.next(same);
    }
    const again = seen.length > 1 ? await failsAfresh(seen.at(-1)!.trial) : undefined;
    const shortest = again?.verdict === found.verdict ? again : found;
    const others = riversForHint(shortest.trial.stones).map(trialOf);
    const hint = shortest.hint ?? (await askForHint(answerer, seen, others, brief));
    return { ...shortest, hint, stoppedEarly: !step.value };
  } finally {
    await answerer.stop();
  }
}

/** There is none unless every failure, of those `seen` and on the `others`, is a wrong yes or no. */
async function askForHint(answerer: Answerer, seen: Fail[], others: Trial[], terms: Terms) {
  const isOpposite = ({ got, trial }: Fail) => got === !trial.truth.crossable;
  const answered = ({ stones, truth }: Trial, isRight: boolean): Answered => ({
    stones,
    crossable: truth.crossable,
    isRight,
  });
  if (!seen.every(isOpposite) || terms.msLeft() <= 0) return undefined;
  const answers: Answered[] = [];
  for await (const attempt of answerer.attempt(others, terms)) {
    const fail = failureIn(attempt);
    if (fail && !isOpposite(fail)) return undefined;
    answers.push(answered(attempt.trial, !fail));
    if (terms.msLeft() <= 0) break;
  }
  if (answers.length < ENOUGH_FOR_HINT) return undefined;
  return hintFor([...seen.map(({ trial }) => answered(trial, false)), ...answers]);
}
