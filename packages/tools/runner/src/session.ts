// A solution that is loaded in a process of its own, behind its language's driver.
//
//   request                               reply, as one line of JSON
//   (none: the driver starts)             {} once loaded; "solves" and "shortest" may be true
//   rivers COUNT, then little-endian      {}
//   f64s: for each, its length and
//   then its positions
//   canCross PASSES, or solve PASSES      {"ms": for all the calls, "heard": for each river {"answer":
//                                         the first, "other": a later one, if it differs}}; or
//                                         {"error": why}, with "outOfMemory": true if that is its kind
//
// A pass is a call on each river in turn. Each call gets a new array, made outside the clock. A
// driver that cannot load the solution replies {"error": why}. At any time it may reply
// {"missing": the name of a library}.
import type { Method } from "@frog-jump/oracle";
import { type Bounds, Child, type Program } from "./child.js";
import { missingLibrary, Stopped, timedOut, unloadable } from "./errors.js";
import { peakBytes } from "./memory.js";

/** Added to the time limit while a process starts and the solution loads. */
export const START_SECONDS = 3;

interface Heard {
  readonly answer?: unknown;
  readonly other?: unknown;
}

export interface Reply {
  readonly ms: number;
  /** For each river, its first answer, and a later one if that differed. */
  readonly answers: unknown[][];
  /** True if the first call on a river changed its array. Only JavaScript's driver looks. */
  readonly changed: boolean;
}

export class Session {
  solves = false;
  /** True if it promises a path with the fewest jumps. */
  shortest = false;
  private readonly child: Child;
  private readonly timeout: number;
  private stones = 0;
  /** The peak that the driver last reported. It may add "peakBytes" to any reply. */
  private reported: number | undefined;

  private constructor(program: Program, bounds: Bounds) {
    this.child = new Child(program(bounds), bounds);
    this.timeout = bounds.timeout;
  }

  /** Throws `LoadError`, or `Stopped` if loading itself passes a bound. */
  static async start(program: Program, bounds: Bounds): Promise<Session> {
    const session = new Session(program, bounds);
    const { child } = session;
    const ready = await session.receive(START_SECONDS);
    if (!ready || ready.error !== undefined) {
      await session.stop();
      const crash = ready ? undefined : child.crash();
      throw unloadable(crash?.message ?? ready.error, crash);
    }
    session.solves = ready.solves === true;
    session.shortest = ready.shortest === true;
    return session;
  }

  /** The most bytes that the process has held, if that can be known. */
  get peakBytes(): number | undefined {
    return this.reported ?? peakBytes(this.child.pid);
  }

  /** Replaces the rivers that calls are made on. */
  async load(rivers: readonly (readonly number[])[]): Promise<void> {
    this.stones = rivers.reduce((sum, { length }) => sum + length, 0);
    const numbers = new Float64Array(rivers.length + this.stones);
    let at = 0;
    for (const stones of rivers) {
      numbers[at] = stones.length;
      numbers.set(stones, at + 1);
      at += stones.length + 1;
    }
    const request = Buffer.from(`rivers ${rivers.length}\n`);
    this.child.input.write(Buffer.concat([request, new Uint8Array(numbers.buffer)]));
    await this.reply(START_SECONDS);
  }

  /** The time limit is on one pass. Throws `Stopped`, after which the session is over. */
  async call(method: Method, passes = 1): Promise<Reply> {
    this.child.input.write(`${method} ${passes}\n`);
    const { ms, heard, changed } = await this.reply(0.25);
    if (ms / passes > 1000 * this.timeout) {
      await this.stop();
      throw timedOut(this.timeout);
    }
    const answers = (heard as Heard[]).map(({ answer, other }) =>
      other === undefined ? [answer] : [answer, other],
    );
    return { ms, answers, changed: !!changed };
  }

  stop(): Promise<void> {
    return this.child.stop();
  }

  private async reply(grace: number) {
    const reply = await this.receive(grace);
    if (!reply) throw this.child.crash();
    if (reply.error === undefined) return reply;
    await this.stop();
    throw new Stopped(reply.outOfMemory ? "out-of-memory" : "crash", reply.error);
  }

  /** Waits for the limit and a `grace`, and longer on a long river, which takes time to copy. */
  private async receive(grace: number) {
    const seconds = this.timeout + grace + this.stones / 1e6;
    const due = performance.now() + 1000 * seconds;
    let line = await this.child.line(seconds);
    // A Java machine prints its own warnings on the same stream.
    while (line !== undefined && !line.startsWith("{")) {
      if (performance.now() > due) {
        await this.stop();
        throw timedOut(this.timeout);
      }
      line = await this.child.line(seconds);
    }
    const reply = line === undefined ? undefined : JSON.parse(line);
    this.reported = reply?.peakBytes;
    if (reply?.missing === undefined) return reply;
    await this.stop();
    throw missingLibrary(reply.missing);
  }
}
