// Runs groups of rivers past a solution. A failure ends its group, and the next one begins.
//
// A slow solution is spared some rivers. Each group first gets an equal share of the time that is
// left, so that all are tried, and then what remains goes to those that were cut short. A group's rivers
// come in order if there is time for all, and are otherwise taken from across it.
import type { Trial } from "@frog-jump/oracle";
import type { Bounds } from "@frog-jump/runner";
import type { Answerer, Attempt } from "./answerer.js";
import { type Fail, failureIn } from "./failure.js";
import type { Group } from "./groups.js";
import type { GroupResult, Usage } from "./verdict.js";

/** Kept for shrinking a failure, or for the race. */
const RESERVE_MS = 20_000;
/** No group is passed on fewer rivers, or a wrong solution could pass by being slow. */
const FEWEST = 10;
/** Its multiples, less their whole parts, are spread evenly from 0 to 1 however many are taken. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** The limits on judging one solution. */
export interface Terms extends Bounds {
  /** The time until its verdict is due. */
  msLeft(): number;
  /** Is told what the judge is doing. */
  show?(progress: string): void;
}

export interface Examination extends Usage {
  readonly groups: GroupResult[];
  readonly firstFailure?: Fail;
  /** In any group, whatever the first failure was. */
  readonly gaveWrongAnswer: boolean;
  /** On the largest river of each family. */
  readonly families: Attempt[];
}

interface Progress {
  readonly group: Group;
  /** The indexes of the rivers that it has not been given, ascending. */
  untried: number[];
  rivers: number;
  passed: boolean;
}

export async function examine(
  answerer: Answerer,
  groups: readonly Group[],
  terms: Terms,
): Promise<Examination> {
  const { msLeft } = terms;
  const all = groups.map(
    (group): Progress => ({
      group,
      untried: [...Array(group.size).keys()],
      rivers: 0,
      passed: true,
    }),
  );
  const families: Attempt[] = [];
  let firstFailure: Fail | undefined;
  let gaveWrongAnswer = false;
  /** The times of the last two calls. One alone may have been held up. */
  let latestMs = [0, 0];
  let slowest: Attempt | undefined;
  let peakBytes: number | undefined;

  /** Goes on with a group until it ends or fails, or only `until` milliseconds are left. */
  async function proceed(progress: Progress, until: number): Promise<void> {
    const { group } = progress;
    const hasTime = () => msLeft() > (progress.rivers < FEWEST ? 0 : until);
    /** An answerer may take rivers ahead, and answers them in order. */
    const unanswered: number[] = [];
    function* rivers(): Iterable<Trial> {
      while (progress.untried.length > 0 && hasTime()) {
        const isSlow = Math.min(...latestMs) * progress.untried.length > msLeft() - until;
        const index = takeNext(progress, isSlow);
        const trial = group.at(index);
        unanswered.push(index);
        terms.show?.(`${group.name} ${index + 1}/${group.size}: ${trial.stones.length} stones`);
        yield trial;
      }
    }

    let fail: Fail | undefined;
    for await (const attempt of answerer.attempt(rivers(), terms)) {
      unanswered.shift();
      peakBytes = Math.max(peakBytes ?? 0, attempt.peakBytes ?? 0) || undefined;
      fail = failureIn(attempt);
      if (fail) break;
      progress.rivers++;
      latestMs = [latestMs[1]!, attempt.ms];
      if (attempt.trial.family) families.push(attempt);
      if (!slowest || attempt.ms > slowest.ms) slowest = attempt;
      if (!hasTime()) break;
    }
    progress.untried = [...unanswered, ...progress.untried].sort((a, b) => a - b);
    if (progress.rivers < Math.min(FEWEST, group.size)) fail ??= tooSlow(progress);
    if (!fail) return;
    progress.passed = false;
    firstFailure ??= fail;
    gaveWrongAnswer ||= fail.verdict === "wrong";
    await answerer.stop();
  }

  try {
    for (const [at, progress] of all.entries()) {
      const left = msLeft();
      const share = (left - RESERVE_MS) / (all.length - at);
      await proceed(progress, left === Infinity ? 0 : left - share);
    }
    for (const progress of all) if (progress.passed) await proceed(progress, RESERVE_MS);
  } finally {
    await answerer.stop();
  }
  return { groups: all.map(resultOf), firstFailure, gaveWrongAnswer, slowest, peakBytes, families };
}

function takeNext({ group, untried }: Progress, spreads: boolean): number {
  const share = spreads ? ((group.size - untried.length) * GOLDEN) % 1 : 0;
  return untried.splice(Math.floor(share * untried.length), 1)[0]!;
}

function tooSlow({ group, untried, rivers }: Progress): Fail {
  const detail = `it is too slow to be judged: the time ran out after ${rivers} rivers of the group ${group.name}`;
  return { verdict: "timeout", trial: group.at(untried[0]!), detail, exhausted: true };
}

function resultOf({ group: { name, size }, rivers, passed }: Progress): GroupResult {
  return { name, passed, rivers, spared: passed ? size - rivers : 0 };
}
