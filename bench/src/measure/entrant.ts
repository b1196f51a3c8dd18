// A solver in a race on one workload: its process, its checked answers and its times.
import { answerFault, isWithin, type Method, type Trial } from "@frog-jump/oracle";
import { showStones, times } from "@frog-jump/present";
import { type Bounds, Session, Stopped } from "@frog-jump/runner";
import type { Failure } from "../results.js";
import type { Solution } from "../solutions.js";

/** A turn has enough passes to last this long, so that waking the process does not show. */
export const TURN_MS = 5;

/** A solution is taken to keep its answers if each of so many rivers that it has not seen is so many times slower. */
const UNSEEN = 3;
const SUSPECT = 4;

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
  /** For each process that started alone, the time to import the solver. */
  readonly loadsMs: number[] = [];
  /** For each process, the time of its first call, and what its first pass added to its peak memory. */
  readonly firstsMs: number[] = [];
  readonly peaks: number[] = [];
  /** Once this is set, its methods do nothing. */
  failure: Failure | undefined;
  /** If it was timed on a cache of its answers, how that showed. */
  keepsAnswers: string | undefined;
  private trials: Trial[];
  /** The rivers that the process has. */
  private loaded: Trial[] = [];
  private readonly method: Method;
  private readonly bounds: Bounds;
  private session: Session | undefined;
  /** How many passes over the rivers make a turn. */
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

  /** Starts a new process, with only the first river, so that its first call can be timed alone. */
  async restart(): Promise<void> {
    await this.stop();
    await this.load(this.trials.slice(0, 1));
  }

  /** The same while no other process starts, so that the time to load means something. */
  async restartAlone(): Promise<void> {
    await this.restart();
    const loadMs = this.session?.loadMs;
    if (loadMs !== undefined) this.loadsMs.push(loadMs);
  }

  /** Loads the rivers, in a new process unless one is running. */
  async load(trials: Trial[]): Promise<void> {
    this.loaded = trials;
    this.passes = 1;
    await this.guard(async () => {
      this.session ??= await Session.start(this.solution.program, this.bounds);
      if (this.method === "solve" && !this.session.solves)
        throw new Failed("skipped", "the module exports no solve");
      await this.session.load(trials.map(({ stones }) => stones));
    });
  }

  /** After `restart`: times the first call, and weighs the first pass. Returns the time of that pass. */
  async runCold(): Promise<number | undefined> {
    return this.guard(async () => {
      const isBatch = this.rivers > 1;
      const alone = isBatch ? await this.call(1) : undefined;
      if (isBatch) await this.load(this.trials);
      if (this.failure) return undefined;
      const idle = this.session!.peakBytes;
      const pass = await this.call(1);
      const peak = this.session!.peakBytes;
      this.firstsMs.push(alone ?? pass);
      if (idle !== undefined && peak !== undefined) this.peaks.push(Math.max(peak - idle, 0));
      return Math.max(pass, 1e-6);
    });
  }

  /** Takes one turn, or turns for `ms`. Returns the time of a call in the last. */
  async turn(ms = 0): Promise<number | undefined> {
    return this.guard(async () => {
      for (const end = performance.now() + ms; ; ) {
        const { passes } = this;
        const started = performance.now();
        const spent = await this.call(passes);
        const ended = performance.now();
        // Copying the rivers takes time too, so a turn goes by our clock and not by the solver's.
        this.passes = Math.ceil(passes * Math.min(TURN_MS / (ended - started), 4));
        // No clock shows less than a nanosecond.
        if (ended >= end) return Math.max(spent / (passes * this.loaded.length), 1e-6);
      }
    });
  }

  /** After its last round: times a pass over rivers that it has not seen, beside one over those that it has. */
  async tryUnseen(unseen: (variant: number) => Trial[] | undefined): Promise<void> {
    const passOver = async (trials: Trial[]) => {
      await this.load(trials);
      return (await this.guard(() => this.call(1))) ?? 0;
    };
    let least = Infinity;
    for (let variant = 1; variant <= UNSEEN; variant++) {
      const others = this.failure ? undefined : unseen(variant);
      if (!others) return;
      // A cache may hold only the latest river.
      if (variant > 1) await passOver(this.trials);
      const seenMs = await passOver(this.trials);
      least = Math.min(least, (await passOver(others)) / Math.max(seenMs, 1e-6));
      if (least < SUSPECT) return;
    }
    this.keepsAnswers = `it keeps its answers between calls, so it is not ranked. Rivers that it had not seen took ${times(least)} as long`;
  }

  /** Ends its process, and lets go of the rivers, which may be very long. Its figures stay. */
  async retire(): Promise<void> {
    await this.stop();
    this.trials = [];
    this.loaded = [];
  }

  async stop(): Promise<void> {
    await this.session?.stop();
    this.session = undefined;
  }

  private async call(passes: number): Promise<number> {
    const { method } = this;
    const { ms, answers, changed } = await this.session!.call(method, passes);
    if (changed && !this.solution.file) throw new Failed("wrong", "it changed the stones");
    for (const [river, { stones, truth }] of this.loaded.entries()) {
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
        this.loaded.some(({ stones }) => !isWithin("leetcode", stones));
      const remark = beyond ? " (this river is beyond the leetcode limits)" : "";
      const whole = error.status === "timeout" && this.loaded.length > 1;
      const detail = whole ? `the batch took over ${this.bounds.timeout} s` : error.message;
      this.failure = { status: error.status, detail: detail + remark };
      await this.stop();
      return undefined;
    }
  }
}
