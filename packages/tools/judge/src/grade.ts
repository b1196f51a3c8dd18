// From how each group ended to the verdict, the score and the reasons. Nothing else decides a mark.
import type { Trial } from "@frog-jump/oracle";
import type { Fail } from "./failure.js";

export type Outcome = {
  readonly name: string;
  readonly size: number;
  /** The rivers that it answered rightly. */
  readonly rivers: number;
} & (
  | { readonly end: "passed" }
  | { readonly end: "failed"; readonly fail: Fail }
  /** The time ran out before the river `next`. */
  | { readonly end: "unfinished"; readonly next: Trial }
);

export interface GroupResult {
  readonly name: string;
  readonly passed: boolean;
  readonly rivers: number;
  /** Why it was lost, if the solution ran. */
  readonly reason?: Fail;
}

export interface Grade {
  /** The share of the groups that it passed. */
  readonly score: number;
  readonly groups: readonly GroupResult[];
  /** The rivers that there was no time for. */
  readonly unasked: number;
  /** What gives the verdict: the first failure, or else the end of its time. A pass has none. */
  readonly fail?: Fail;
}

export function grade(outcomes: readonly Outcome[]): Grade {
  const groups = outcomes.map((outcome) => {
    const { name, rivers, end } = outcome;
    return { name, passed: end === "passed", rivers, reason: reasonFor(outcome) };
  });
  const unfinished = outcomes.filter((outcome) => outcome.end === "unfinished");
  const failed = outcomes.find((outcome) => outcome.end === "failed");
  const right = sum(outcomes.map(({ rivers }) => rivers));
  const all = sum(outcomes.map(({ size }) => size));
  return {
    score: groups.filter(({ passed }) => passed).length / groups.length,
    groups,
    unasked: sum(unfinished.map(({ size, rivers }) => size - rivers)),
    fail: failed?.fail ?? (unfinished[0] && outOfTime(unfinished[0].next, right, all)),
  };
}

function reasonFor(outcome: Outcome): Fail | undefined {
  if (outcome.end === "unfinished") return outOfTime(outcome.next, outcome.rivers, outcome.size);
  return outcome.end === "failed" ? outcome.fail : undefined;
}

function outOfTime(trial: Trial, rivers: number, of: number): Fail {
  const detail = `its total time ran out after ${rivers} of ${of} rivers`;
  return { verdict: "timeout", trial, detail, isUnasked: true };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
