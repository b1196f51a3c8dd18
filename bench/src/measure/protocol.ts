// What the harness asks of a child process, and what it hears back.
import type { Failure, Op } from "../results.js";

export interface Answer {
  readonly crossable: boolean;
  readonly furthest?: number;
}

export interface Job {
  readonly module: string;
  /** The positions, as 64-bit floats. */
  readonly stonesFile: string;
  readonly op: Op;
  /** With no answer to expect, the child reports its own and times nothing. */
  readonly expected?: Answer;
}

export interface Round {
  readonly status: "ok";
  readonly medianMs: number;
  /** Half the range of the samples, less the slowest quarter. */
  readonly deviationMs: number;
  readonly peakBytes: number;
  readonly probeMs: number;
  /** How much of the time went to the operating system, mostly to hand out fresh memory. */
  readonly kernelShare: number;
}

export type Report =
  | Round
  | Failure
  | { readonly status: "answered"; readonly answer: Answer }
  | { readonly status: "not-a-solver" };

/** The child writes a line here before each call, and its report as the last line. */
export const CHANNEL = 3;
