// Runs groups of rivers past a solution. Every solution meets the same rivers in the same order, until its
// time is up. A failure ends its group, and the next one begins.
import type { Trial } from "@frog-jump/oracle";
import type { Bounds } from "@frog-jump/runner";
import type { Answerer, Attempt } from "./answerer.js";
import { failureIn } from "./failure.js";
import type { Outcome } from "./grade.js";
import type { Group } from "./groups.js";
import type { Usage } from "./verdict.js";

/** The limits on judging one solution. */
export interface Terms extends Bounds {
  /** The time until its verdict is due. */
  msLeft(): number;
  /** Is told what the judge is doing. */
  show?(progress: string): void;
}

export interface Examination extends Usage {
  readonly outcomes: Outcome[];
  /** On the largest river of each family. */
  readonly families: Attempt[];
}

export async function examine(
  answerer: Answerer,
  groups: readonly Group[],
  terms: Terms,
): Promise<Examination> {
  const families: Attempt[] = [];
  let slowest: Attempt | undefined;
  let peakBytes: number | undefined;

  async function run(group: Group): Promise<Outcome> {
    const { name, size } = group;
    let rivers = 0;
    for await (const attempt of answerer.attempt(riversOf(group, terms), terms)) {
      peakBytes = Math.max(peakBytes ?? 0, attempt.peakBytes ?? 0) || undefined;
      const fail = failureIn(attempt);
      if (fail) return { name, size, rivers, end: "failed", fail };
      rivers++;
      if (attempt.trial.family) families.push(attempt);
      if (!slowest || attempt.ms > slowest.ms) slowest = attempt;
      // An answerer may have taken rivers ahead.
      if (terms.msLeft() <= 0) break;
    }
    if (rivers === size) return { name, size, rivers, end: "passed" };
    return { name, size, rivers, end: "unfinished", next: group.at(rivers) };
  }

  const outcomes: Outcome[] = [];
  try {
    for (const group of groups) {
      const outcome = await run(group);
      outcomes.push(outcome);
      if (outcome.end === "failed") await answerer.stop();
    }
  } finally {
    await answerer.stop();
  }
  return { outcomes, slowest, peakBytes, families };
}

function* riversOf({ name, size, at }: Group, terms: Terms): Iterable<Trial> {
  for (let index = 0; index < size && terms.msLeft() > 0; index++) {
    const trial = at(index);
    terms.show?.(`${name} ${index + 1}/${size}: ${trial.stones.length} stones`);
    yield trial;
  }
}
