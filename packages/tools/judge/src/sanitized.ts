import type { Trial } from "@frog-jump/oracle";
import {
  type Bounds,
  driver,
  type Language,
  LoadError,
  type Program,
  Room,
  type Sandbox,
  Stopped,
} from "@frog-jump/runner";
import { type Answerer, attemptOne, fromProgram } from "./answerer.js";
import type { Clock } from "./clock.js";

/**
 * Gives every river to a build with sanitizers too. Only a crash counts from it: the answers and
 * times are the usual build's. Once it cannot run, or passes a limit, it is dropped with a note.
 */
export function sanitized(
  usual: Answerer,
  build: Promise<Program>,
  sanitizersWork: () => Promise<boolean>,
  clock: Clock,
  notes: string[],
): Answerer {
  let checker: Answerer | undefined;
  let isDropped = false;

  function drop(why: string): undefined {
    isDropped = true;
    notes.push(why);
  }

  /** What the sanitizers find, if anything. */
  async function check(trial: Trial, bounds: Bounds): Promise<Stopped | undefined> {
    let stopped: Stopped | undefined;
    try {
      checker ??= fromProgram(await build);
      ({ stopped } = await attemptOne(checker, trial, bounds));
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      if (!(await sanitizersWork()))
        return drop("this compiler has no working sanitizers, so a read out of bounds may pass.");
      if (!(error.cause instanceof Stopped))
        return drop("it does not build with sanitizers, so a read out of bounds may pass.");
      // It ended while its globals were set up.
      stopped = error.cause;
    }
    if (stopped ? stopped.status !== "crash" : !clock.hasTimeAside)
      return drop(
        `from ${trial.name} on it ran without sanitizers, which need more time or memory.`,
      );
    return stopped;
  }

  return {
    async *attempt(trials, bounds) {
      for await (const attempt of usual.attempt(trials, bounds)) {
        const { trial, stopped } = attempt;
        // They can say where the usual build's crash was.
        const wanted = !isDropped && (!stopped || stopped.status === "crash");
        const found = wanted ? await clock.aside(() => check(trial, bounds)) : undefined;
        yield found ? { ...attempt, answers: [], stopped: found } : attempt;
      }
    },
    async stop() {
      await Promise.all([usual.stop(), checker?.stop()]);
    },
  };
}

/** Asks a control program, which must start, and then be stopped for a read out of bounds. */
export async function sanitizersWork(
  { sanitized: build }: Language,
  bounds: Bounds & { readonly sandbox?: Sandbox },
): Promise<boolean> {
  const trial = { name: "control", stones: [0, 1], truth: { crossable: true } };
  const room = new Room({ file: driver("control.cpp"), helpers: [] }, bounds.sandbox);
  try {
    const answerer = fromProgram(await build!(room, bounds.signal));
    const { stopped } = await attemptOne(answerer, trial, bounds).finally(answerer.stop);
    return stopped?.status === "crash";
  } catch {
    return false;
  }
}
