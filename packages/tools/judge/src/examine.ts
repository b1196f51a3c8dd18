// Runs groups of rivers past a solution. A failure ends its group, and the next one begins.
//
// A slow solution is spared some rivers. Each group first gets an equal share of the time that is
// left, so that all are tried, and then what remains goes to those that were cut short.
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
  /** On the largest river of each family. */
  readonly families: Attempt[];
}

interface Progress {
  readonly group: Group;
  rivers: number;
  passed: boolean;
}

export async function examine(
  answerer: Answerer,
  groups: readonly Group[],
  terms: Terms,
): Promise<Examination> {
  const { msLeft } = terms;
  const all = groups.map((group): Progress => ({ group, rivers: 0, passed: true }));
  const families: Attempt[] = [];
  let firstFailure: Fail | undefined;
  let slowest: Attempt | undefined;
  let peakBytes: number | undefined;

  /** Goes on with a group until it ends or fails, or only `until` milliseconds are left. */
  async function proceed(progress: Progress, until: number): Promise<void> {
    const { group } = progress;
    const hasTime = () => msLeft() > (progress.rivers < FEWEST ? 0 : until);
    let fail: Fail | undefined;
    for await (const attempt of answerer.attempt(rest(progress, hasTime, terms), terms)) {
      peakBytes = Math.max(peakBytes ?? 0, attempt.peakBytes ?? 0) || undefined;
      fail = failureIn(attempt);
      if (fail) break;
      progress.rivers++;
      if (attempt.trial.family) families.push(attempt);
      if (!slowest || attempt.ms > slowest.ms) slowest = attempt;
      // An answerer may have taken rivers ahead.
      if (!hasTime()) break;
    }
    if (progress.rivers < Math.min(FEWEST, group.size)) fail ??= tooSlow(progress);
    if (!fail) return;
    progress.passed = false;
    firstFailure ??= fail;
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
  return { groups: all.map(resultOf), firstFailure, slowest, peakBytes, families };
}

function* rest({ group, rivers }: Progress, hasTime: () => boolean, terms: Terms): Iterable<Trial> {
  for (let index = rivers; index < group.size && hasTime(); index++) {
    const trial = group.at(index);
    terms.show?.(`${group.name} ${index + 1}/${group.size}: ${trial.stones.length} stones`);
    yield trial;
  }
}

function tooSlow({ group, rivers }: Progress): Fail {
  const detail = `it is too slow to be judged: the time ran out after ${rivers} rivers of the group ${group.name}`;
  return { verdict: "timeout", trial: group.at(rivers), detail, exhausted: true };
}

function resultOf({ group: { name, size }, rivers, passed }: Progress): GroupResult {
  return { name, passed, rivers, spared: passed ? size - rivers : 0 };
}
