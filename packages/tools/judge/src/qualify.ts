// A short run of the judge, for a solution that is to be timed.
import { trials } from "@frog-jump/oracle";
import type { Bounds, Program } from "@frog-jump/runner";
import { attemptOne, fromProgram } from "./answerer.js";
import { type Fail, failureIn } from "./failure.js";
import { investigate } from "./investigate.js";

/** These rivers are small, so a call that takes longer than this on one is stuck. */
const SECONDS = 2;
/** A crash on one river must not hide a wrong answer on the next, but each costs a process. */
const MOST_CRASHES = 3;

/** Its first wrong answer; or else its first crash or time-out; or else nothing. */
export async function qualify(program: Program, bounds: Bounds): Promise<Fail | undefined> {
  const terms = { ...bounds, timeout: Math.min(bounds.timeout, SECONDS), msLeft: () => Infinity };
  const answerer = fromProgram(program);
  const stops: Fail[] = [];
  try {
    for (const trial of trials("leetcode", true)) {
      const fail = failureIn(await attemptOne(answerer, trial, terms));
      if (fail?.verdict === "wrong") return await investigate(answerer, fail, terms);
      if (!fail) continue;
      stops.push(fail);
      if (stops.length === MOST_CRASHES || fail.verdict === "timeout") break;
    }
    return stops[0] && (await investigate(answerer, stops[0], terms));
  } finally {
    await answerer.stop();
  }
}
