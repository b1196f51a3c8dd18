// Settles the answer for a river that does not come with one.
import { isDeepStrictEqual } from "node:util";
import type { Expected, Method } from "@frog-jump/judge";
import { type Bounds, Session, Stopped, strategy } from "@frog-jump/runner";
import { builtIns } from "../solvers.js";

/** The first answer that two referees give, or else the only answer that any gives. */
export async function consult(
  stones: number[],
  method: Method,
  bounds: Bounds,
): Promise<Expected | undefined> {
  const answers: Expected[] = [];
  for (const { path } of builtIns().filter(({ independent }) => independent)) {
    let session: Session | undefined;
    try {
      session = await Session.start(strategy(path), bounds);
      const answer = await opinion(session, stones, method);
      if (answers.some((other) => isDeepStrictEqual(other, answer))) return answer;
      answers.push(answer);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    } finally {
      await session?.stop();
    }
  }
  return answers.length === 1 ? answers[0] : undefined;
}

async function opinion(session: Session, stones: number[], method: Method): Promise<Expected> {
  await session.load(stones);
  const [answer] = (await session.call(method)).answers;
  const { crossable, furthest } =
    method === "solve" ? (answer as Expected) : ({ crossable: answer } as Expected);
  return { crossable, furthest };
}

/** For many rivers: asks the fastest engine that `name` does not run, and the usual referees if that gives up. */
export function quickReferee(name: string, bounds: Bounds) {
  const engine = name === "bitset-dp" || name === "auto" ? "bitset-dp/portable" : "bitset-dp";
  const program = strategy(builtIns().find((known) => known.name === engine)!.path);
  let session: Session | undefined;
  return {
    async settle(stones: number[]) {
      try {
        session ??= await Session.start(program, bounds);
        return await opinion(session, stones, "canCross");
      } catch (error) {
        if (!(error instanceof Stopped)) throw error;
        session = undefined;
        return consult(stones, "canCross", bounds);
      }
    },
    stop: () => session?.stop(),
  };
}
