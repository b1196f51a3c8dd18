// What the judge needs of a solution: answers to rivers, in order.
import type { Method, Trial } from "@frog-jump/oracle";
import { type Bounds, type Program, Session, Stopped } from "@frog-jump/runner";

export interface Attempt {
  readonly trial: Trial;
  readonly ms: number;
  readonly answers: readonly (readonly [Method, unknown])[];
  /** True if it promises a path with the fewest jumps. */
  readonly shortest?: boolean;
  /** The most that its process has held so far, if that is known. */
  readonly peakBytes?: number;
  /** Why there is no answer. */
  readonly stopped?: Stopped;
}

export interface Answerer {
  attempt(trials: Iterable<Trial>, bounds: Bounds): AsyncGenerator<Attempt, void>;
  /** Ends its process, if it keeps one. The next attempt starts afresh. */
  stop(): Promise<void>;
}

export function fromProgram(program: Program): Answerer {
  let session: Session | undefined;
  async function stop(): Promise<void> {
    await session?.stop();
    session = undefined;
  }
  return {
    async *attempt(trials, bounds) {
      for (const trial of trials) {
        const answers: [Method, unknown][] = [];
        try {
          session ??= await Session.start(program, bounds);
          await session.load([trial.stones]);
          const { ms, answers: said } = await session.call("canCross");
          answers.push(["canCross", said[0]![0]]);
          if (session.solves) answers.push(["solve", (await session.call("solve")).answers[0]![0]]);
          yield { trial, ms, answers, shortest: session.shortest, peakBytes: session.peakBytes };
        } catch (error) {
          if (!(error instanceof Stopped)) throw error;
          await stop();
          yield { trial, ms: 0, answers, stopped: error };
        }
      }
    },
    stop,
  };
}

export async function attemptOne(
  answerer: Answerer,
  trial: Trial,
  bounds: Bounds,
): Promise<Attempt> {
  return (await answerer.attempt([trial], bounds).next()).value as Attempt;
}
