// What the judge finds, as data.
import type { Trial } from "@frog-jump/oracle";
import type { Attempt } from "./answerer.js";
import type { Fail } from "./failure.js";

export interface GroupResult {
  readonly name: string;
  readonly passed: boolean;
  /** The rivers that it answered rightly. */
  readonly rivers: number;
  /** The rivers that there was no time for, in a group where it failed none. */
  readonly spared: number;
}

/** What the rivers that it got right have cost. */
export interface Usage {
  readonly slowest?: Attempt;
  readonly peakBytes?: number;
}

/** Its time against the textbook's, on the river where it compares worst. */
export interface Lag {
  readonly trial: Trial;
  readonly ms: number;
  readonly textbookMs: number;
  /** The first over the second, in the median turn. */
  readonly times: number;
  /** True if it was far behind in every turn. */
  readonly isSlow: boolean;
}

interface Graded extends Usage {
  readonly groups: readonly GroupResult[];
  /** What the judge could not do, or did differently. */
  readonly notes: readonly string[];
}

export interface Pass extends Graded {
  readonly verdict: "pass";
  readonly lag?: Lag;
}

/** The first river that it failed on, or a shorter one with the same fault. */
export interface Failure extends Graded, Fail {}

export interface Unloadable extends Graded {
  readonly verdict: "unloadable";
  readonly detail: string;
  /** True if the file was loaded, and holds no solution. */
  readonly isEmpty: boolean;
}

export type Verdict = Pass | Failure | Unloadable;

/** The share of the groups that it passed. */
export function scoreOf({ groups }: Verdict): number {
  return groups.filter(({ passed }) => passed).length / groups.length;
}
