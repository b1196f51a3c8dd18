// A solution that is loaded in a process of its own, behind its language's driver.
//
//   request                               reply, as JSON
//   (none: the driver starts)             {} once loaded; "solves" and "shortest" may be true, and
//                                         "ms" may be the time that loading took
//   rivers COUNT, then little-endian      {}
//   f64s: for each, its length and
//   then its positions
//   canCross PASSES, or solve PASSES      {"ms": for all the calls, "heard": for each river {"answer":
//                                         the first, "other": a later one, if it differs}}; or
//                                         {"error": why}, with "outOfMemory": true if that is its kind
//
// A pass is a call on each river in turn. Each call gets a new array, made outside the clock. A
// driver that cannot load the solution replies {"error": why}, or {"absent": what it looked for}. At
// any time it may reply {"missing": the name of a library}.
//
// The solution can write on the same stream. So a reply starts a new line with "frog-jump ", all
// other lines are ignored, and a reply is checked before it is believed.
import { type Bounds, Child, type Program } from "./child.js";
import { missingLibrary, NoSolution, Stopped, timedOut, unloadable } from "./errors.js";
import { MARK, type Message, messageIn } from "./message.js";

/** Added to the time limit while a process starts and the solution loads. */
export const START_SECONDS = 3;

/** Room in a reply for two answers to each river, with their paths. */
const CHARACTERS = { always: 2 ** 16, perRiver: 1024, perStone: 40 };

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
  /** How long a built module took to import. */
  loadMs: number | undefined;
  private readonly child: Child;
  private readonly timeout: number;
  private rivers = 0;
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
    if (!ready) {
      const crash = child.crash();
      throw unloadable(crash.message, crash);
    }
    if (ready.absent !== undefined) return session.fail(new NoSolution(ready.absent));
    if (ready.error !== undefined) return session.fail(unloadable(child.reword(ready.error)));
    session.solves = ready.solves === true;
    session.shortest = ready.shortest === true;
    session.loadMs = ready.ms;
    return session;
  }

  /** The most bytes that the process has held, if that can be known. */
  get peakBytes(): number | undefined {
    return this.reported ?? this.child.peakBytes;
  }

  /** Replaces the rivers that calls are made on. */
  async load(rivers: readonly (readonly number[])[]): Promise<void> {
    this.stones = rivers.reduce((sum, { length }) => sum + length, 0);
    this.rivers = rivers.length;
    const { always, perRiver, perStone } = CHARACTERS;
    this.child.longest = always + perRiver * this.rivers + perStone * this.stones;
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
  async call(method: "canCross" | "solve", passes = 1): Promise<Reply> {
    this.child.input.write(`${method} ${passes}\n`);
    const { ms, heard, changed } = await this.reply(0.25);
    if (ms === undefined || heard?.length !== this.rivers) return this.fail(garbled());
    if (ms / passes > 1000 * this.timeout) return this.fail(timedOut(this.timeout));
    const answers = heard.map(({ answer, other }) =>
      other === undefined ? [answer] : [answer, other],
    );
    return { ms: Math.max(ms, 0), answers, changed: !!changed };
  }

  stop(): Promise<void> {
    return this.child.stop();
  }

  private async fail(error: Error): Promise<never> {
    await this.stop();
    throw error;
  }

  private async reply(grace: number): Promise<Message> {
    const reply = await this.receive(grace);
    if (!reply) throw this.child.crash();
    if (reply.error === undefined) return reply;
    const status = reply.outOfMemory ? "out-of-memory" : "crash";
    return this.fail(new Stopped(status, this.child.reword(reply.error).slice(0, 500)));
  }

  /** Waits for the limit and a `grace`, and longer on a long river, which takes time to copy. */
  private async receive(grace: number): Promise<Message | undefined> {
    const due = performance.now() + 1000 * (this.timeout + grace + this.stones / 1e6);
    while (true) {
      const line = await this.child.line((due - performance.now()) / 1000);
      if (line === undefined) return undefined;
      if (line.startsWith(MARK)) {
        const message = messageIn(line.slice(MARK.length));
        if (!message) return this.fail(garbled());
        this.reported = message.peakBytes;
        return message.missing === undefined ? message : this.fail(missingLibrary(message.missing));
      }
      if (line && performance.now() > due) return this.fail(timedOut(this.timeout));
    }
  }
}

function garbled(): Stopped {
  return new Stopped("crash", "its answer is far too long, or it wrote over it");
}
