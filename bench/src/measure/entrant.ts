// A solver in a race on one workload: its process, its checked answers and its times.
import { answerFault, isWithin, type Method, type Trial } from "@frog-jump/oracle";
import { showStones } from "@frog-jump/present";
import { type Bounds, Session, Stopped } from "@frog-jump/runner";
import { Bench } from "tinybench";
import type { Failure } from "../results.js";
import type { Solution } from "../solutions.js";

/** Passes are grouped into samples this long, so that waking the process does not show. */
const SAMPLE_MS = 2;

/** Carries a `Failure` up from a call. */
class Failed extends Error {
  readonly status: Failure["status"];

  constructor(status: Failure["status"], detail: string) {
    super(detail);
    this.status = status;
  }
}

export class Entrant {
  readonly solution: Solution;
  readonly roundsMs: number[] = [];
  /** For each process, what its first pass added to its peak memory. */
  readonly peaks: number[] = [];
  /** Once this is set, its methods do nothing. */
  failure: Failure | undefined;
  private trials: Trial[];
  private readonly method: Method;
  private readonly bounds: Bounds;
  private session: Session | undefined;
  /** How many passes over the rivers make a sample. */
  private passes = 1;

  constructor(solution: Solution, trials: Trial[], method: Method, bounds: Bounds) {
    this.solution = solution;
    this.trials = trials;
    this.method = method;
    this.bounds = bounds;
    if (solution.barred) this.failure = { status: "wrong", detail: solution.barred };
  }

  /** The rivers in a pass. A time is the mean for one of them. */
  get rivers(): number {
    return this.trials.length;
  }

  /** Loads the rivers, in a new process unless one is running. */
  async load(trials = this.trials): Promise<void> {
    this.trials = trials;
    this.passes = 1;
    await this.guard(async () => {
      this.session ??= await Session.start(this.solution.program, this.bounds);
      if (this.method === "solve" && !this.session.solves)
        throw new Failed("skipped", "the module exports no solve");
      await this.session.load(trials.map(({ stones }) => stones));
    });
  }

  /** Makes the first pass, which is cold, and so is weighed but not timed. */
  async weigh(): Promise<void> {
    await this.guard(async () => {
      const idle = this.session!.peakBytes;
      await this.call(1);
      const peak = this.session!.peakBytes;
      if (idle !== undefined && peak !== undefined) this.peaks.push(Math.max(peak - idle, 0));
    });
  }

  /** The median time of a call, from `ms` milliseconds of calls or at least one pass. */
  async sample(ms: number): Promise<number | undefined> {
    const group = async () => {
      const { passes } = this;
      const started = performance.now();
      const spent = await this.call(passes);
      // Copying the river takes time too, so the group goes by our clock and not by the solver's.
      const cost = performance.now() - started;
      this.passes = Math.ceil(passes * Math.min(SAMPLE_MS / cost, 4));
      const calls = passes * this.rivers;
      return { overriddenDuration: spent / calls, overriddenIterationCost: cost };
    };
    return this.guard(async () => {
      const bench = new Bench({ time: ms, iterations: 1, warmup: false, throws: true });
      const [task] = await bench.add("call", group, { async: true }).run();
      if (task?.result.state !== "completed") throw new Error("tinybench gave no result");
      // No clock shows less than a nanosecond.
      return Math.max(task.result.latency.p50, 1e-6);
    });
  }

  async stop(): Promise<void> {
    await this.session?.stop();
    this.session = undefined;
  }

  private async call(passes: number): Promise<number> {
    const { method } = this;
    const { ms, answers, changed } = await this.session!.call(method, passes);
    if (changed && !this.solution.file) throw new Failed("wrong", "it changed the stones");
    for (const [river, { stones, truth }] of this.trials.entries()) {
      for (const answer of answers[river]!) {
        const fault = answerFault(stones, truth, method, answer);
        if (fault) throw new Failed("wrong", `${fault}, on the river ${showStones(stones)}`);
      }
    }
    return ms;
  }

  private async guard<T>(step: () => Promise<T>): Promise<T | undefined> {
    if (this.failure) return undefined;
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof Stopped || error instanceof Failed)) throw error;
      const beyond =
        this.solution.file &&
        error.status !== "skipped" &&
        this.trials.some(({ stones }) => !isWithin("leetcode", stones));
      const remark = beyond ? " (this river is beyond the leetcode limits)" : "";
      const whole = error.status === "timeout" && this.rivers > 1;
      const detail = whole ? `the batch took over ${this.bounds.timeout} s` : error.message;
      this.failure = { status: error.status, detail: detail + remark };
      await this.stop();
      return undefined;
    }
  }
}
