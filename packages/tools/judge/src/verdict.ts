// What the judge finds, as data.
import type { Trial } from "@frog-jump/oracle";
import type { Attempt } from "./answerer.js";
import type { Fail } from "./failure.js";
import type { Grade } from "./grade.js";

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

interface Graded extends Usage, Omit<Grade, "fail"> {
  /** For whoever runs the judge: what it could not do, or did differently. */
  readonly notes: readonly string[];
  /** For the author too: what of their work was not judged. */
  readonly omissions: readonly string[];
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
