import { answerFault, type Trial } from "@frog-jump/oracle";
import type { Attempt } from "./answerer.js";
import { hintForTimeout, hintForValue } from "./hint.js";

export interface Fail {
  readonly verdict: "wrong" | "timeout" | "crash";
  readonly trial: Trial;
  readonly detail: string;
  /** The wrong answer. */
  readonly got?: unknown;
  /** True if it passed a limit on time or memory, which is slow to do again. */
  readonly exhausted?: boolean;
  /** True if its total time ran out before `trial`, which is then not to blame. */
  readonly isUnasked?: boolean;
  readonly hint?: string;
  /** True if a limit ended the search for a shorter river. */
  readonly stoppedEarly?: boolean;
}

export function failureIn({ trial, answers, shortest, stopped }: Attempt): Fail | undefined {
  for (const [method, got] of answers) {
    const detail = answerFault(trial.stones, trial.truth, method, got, shortest);
    const hint = method === "canCross" ? hintForValue(got) : undefined;
    if (detail) return { verdict: "wrong", trial, detail, got, hint };
  }
  if (!stopped) return undefined;
  const { status, message: detail } = stopped;
  if (status === "timeout")
    return { verdict: status, trial, detail, exhausted: true, hint: hintForTimeout(trial.stones) };
  return { verdict: "crash", trial, detail, exhausted: status === "out-of-memory" };
}
