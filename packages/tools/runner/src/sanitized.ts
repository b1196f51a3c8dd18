import { type Answerer, type Attempt, fromProgram } from "./answerer.js";
import type { Program } from "./child.js";
import { LoadError } from "./errors.js";

/** For each kind of river. Sanitizers make a solution that clears a large table very slow. */
const MS_PER_KIND = 2000;

/**
 * Gives rivers to a build with sanitizers too. Only a crash counts from it: the answers and
 * times are the usual build's. Once it cannot run, or passes a limit, it is dropped with a note.
 */
export function sanitized(
  usual: Answerer,
  build: Promise<Program>,
  note: (text: string) => void,
): Answerer {
  let checker: Answerer | undefined;
  let dropped = false;
  const spent = new Map<string, number>();
  const drop = (why: string) => {
    dropped = true;
    note(why);
  };
  return {
    async *attempt(trials, bounds) {
      for await (const attempt of usual.attempt(trials, bounds)) {
        let { stopped } = attempt;
        const kind = attempt.trial.name.replace(/ \d+$/, "");
        const before = spent.get(kind) ?? 0;
        try {
          if (
            !dropped &&
            (before < MS_PER_KIND || stopped) &&
            (stopped?.status ?? "crash") === "crash"
          ) {
            checker ??= fromProgram(await build);
            const checked = (await checker.attempt([attempt.trial], bounds).next())
              .value as Attempt;
            const found = checked.stopped;
            spent.set(kind, before + checked.ms);
            if (found?.status === "crash") stopped = found;
            else if (found)
              drop(
                `from ${attempt.trial.name} on it ran without sanitizers, which need more time or memory.`,
              );
          }
        } catch (error) {
          if (!(error instanceof LoadError)) throw error;
          drop("this compiler has no working sanitizers, so a read out of bounds may pass.");
        }
        yield stopped ? { ...attempt, answers: [], stopped } : attempt;
      }
    },
    async stop() {
      await Promise.all([usual.stop(), checker?.stop()]);
    },
  };
}
