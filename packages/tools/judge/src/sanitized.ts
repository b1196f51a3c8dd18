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

/** For each kind of river. Sanitizers make a solution that clears a large table very slow. */
const MS_PER_KIND = 2000;

/**
 * Gives rivers to a build with sanitizers too. Only a crash counts from it: the answers and
 * times are the usual build's. Once it cannot run, or passes a limit, it is dropped with a note.
 */
export function sanitized(
  usual: Answerer,
  build: Promise<Program>,
  sanitizersWork: () => Promise<boolean>,
  notes: string[],
): Answerer {
  let checker: Answerer | undefined;
  /** Once it has found something, it gets every river, so that the finding can be shrunk. */
  let state: "rationed" | "found" | "dropped" = "rationed";
  const spent = new Map<string, number>();

  function drop(why: string): undefined {
    state = "dropped";
    notes.push(why);
  }

  /** What the sanitizers find, if anything. */
  async function check(trial: Trial, bounds: Bounds): Promise<Stopped | undefined> {
    const { name, kind = name } = trial;
    let stopped: Stopped | undefined;
    try {
      checker ??= fromProgram(await build);
      const checked = await attemptOne(checker, trial, bounds);
      spent.set(kind, (spent.get(kind) ?? 0) + checked.ms);
      stopped = checked.stopped;
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      if (!(await sanitizersWork()))
        return drop("this compiler has no working sanitizers, so a read out of bounds may pass.");
      if (!(error.cause instanceof Stopped))
        return drop("it does not build with sanitizers, so a read out of bounds may pass.");
      // It ended while its globals were set up.
      stopped = error.cause;
    }
    if (stopped && stopped.status !== "crash")
      return drop(`from ${name} on it ran without sanitizers, which need more time or memory.`);
    if (stopped) state = "found";
    return stopped;
  }

  return {
    async *attempt(trials, bounds) {
      for await (const attempt of usual.attempt(trials, bounds)) {
        const { trial, stopped } = attempt;
        const hasTime =
          state === "found" || (spent.get(trial.kind ?? trial.name) ?? 0) < MS_PER_KIND;
        // They can say where the usual build's crash was.
        const wanted = state !== "dropped" && (stopped ? stopped.status === "crash" : hasTime);
        const found = wanted ? await check(trial, bounds) : undefined;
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
