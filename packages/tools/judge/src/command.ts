// A solution behind a shell command: a river per line in, and true or false per line out. It gets a
// batch and then the end of its input, so it need not flush, and we cannot always see which river
// it is on. A batch that goes wrong is therefore split until one river is left.
import { stripVTControlCharacters } from "node:util";
import type { Trial } from "@frog-jump/oracle";
import { type Bounds, Child, LoadError, START_SECONDS, Stopped, timedOut } from "@frog-jump/runner";
import type { Answerer, Attempt } from "./answerer.js";

/** A batch ends at this many rivers, or stones. */
const BATCH = 512;
const BATCH_STONES = 30_000;
/** After this long, its answers so far are handed on, so that the judge can keep its own time. */
const BATCH_MS = 5000;
const ANSWERS = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);
/** The shell's statuses for a program that it cannot run, or cannot find. */
const UNRUNNABLE: unknown[] = [126, 127];

export function fromCommand(command: string, cwd: string): Answerer {
  /** The seconds that it took over its first, tiny river. */
  let startUp: number | undefined;

  async function ask(batch: Trial[], bounds: Bounds) {
    const first = startUp === undefined;
    const patience = batch.length > 1 ? Math.min(bounds.timeout, 1) : bounds.timeout;
    const seconds = patience + (first ? START_SECONDS : 2 * startUp!);
    const started = performance.now();
    const child = new Child({ command, cwd }, bounds);
    child.input.end(batch.map(({ stones }) => `${JSON.stringify(stones)}\n`).join(""));
    const answers: boolean[] = [];
    let ms = 0;
    let stopped: Stopped | undefined;
    try {
      // The first run is heard to its end, in case it says more than it was asked.
      for (let due = started + 1000 * seconds; answers.length < batch.length + Number(first); ) {
        const line = await child.line(Math.max(due - performance.now(), 1) / 1000);
        if (line === undefined) throw child.crash();
        if (performance.now() > due) throw timedOut(bounds.timeout);
        const answer = ANSWERS.get(stripVTControlCharacters(line).trim().toLowerCase());
        if (answer === undefined) continue;
        answers.push(answer);
        ms = performance.now() - started;
        if (ms > BATCH_MS && !first) break;
        due = performance.now() + 1000 * (answers.length < batch.length ? seconds : 1);
      }
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (answers.length < batch.length) stopped = error;
    } finally {
      await child.stop();
    }
    if (first && stopped && UNRUNNABLE.includes(child.status)) throw new LoadError(stopped.message);
    if (answers.length > batch.length) {
      throw new LoadError(
        "it printed two answers for one river: print true or false once per line read",
      );
    }
    startUp ??= ms / 1000;
    return { answers, ms: ms / Math.max(answers.length, 1), stopped };
  }

  async function* run(batch: Trial[], bounds: Bounds): AsyncGenerator<Attempt, void> {
    if (batch.length === 0) return;
    const { answers, ms, stopped } = await ask(batch, bounds);
    for (const [at, answer] of answers.entries()) {
      yield { trial: batch[at]!, ms, answers: [["canCross", answer]] };
    }
    if (!stopped) return yield* run(batch.slice(answers.length), bounds);
    const [trial, ...rest] = batch.slice(answers.length) as [Trial, ...Trial[]];
    if (batch.length > 1) {
      const half = rest.length >> 1;
      for (const part of [[trial], rest.slice(0, half), rest.slice(half)]) yield* run(part, bounds);
      if (stopped.status !== "crash") return;
    }
    const where = `, after ${answers.length} of ${batch.length} rivers; alone, it answers this one`;
    const why = batch.length > 1 ? new Stopped("crash", stopped.message + where) : stopped;
    yield { trial, ms: 0, answers: [], stopped: why };
  }

  return {
    async *attempt(trials, bounds) {
      const batch: Trial[] = [];
      for (const trial of trials) {
        // A large family goes alone, so that its time is known.
        const alone = startUp === undefined || trial.family !== undefined;
        const stones = batch.reduce((sum, { stones }) => sum + stones.length, 0);
        if (alone || batch.length === BATCH || stones > BATCH_STONES)
          yield* run(batch.splice(0), bounds);
        if (alone) yield* run([trial], bounds);
        else batch.push(trial);
      }
      yield* run(batch, bounds);
    },
    async stop() {},
  };
}
