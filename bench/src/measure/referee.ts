// Settles the answer for a river that does not come with one.
import { isDeepStrictEqual } from "node:util";
import { type Expected, type Method, showStones } from "@frog-jump/judge";
import { type Bounds, Session, Stopped, strategy } from "@frog-jump/runner";
import { warn } from "@frog-jump/shell";
import { builtIns } from "../solvers.js";

/**
 * The first answer that two referees give, or else the only answer that any gives. If they differ,
 * one of them has a bug, so it says so even where the others outvote it.
 */
export async function consult(
  stones: number[],
  method: Method,
  bounds: Bounds,
  referees = builtIns().filter(({ independent }) => independent),
): Promise<Expected | undefined> {
  const answers = new Map<string, Expected>();
  for (const { name, path } of referees) {
    let session: Session | undefined;
    try {
      session = await Session.start(strategy(path), bounds);
      const answer = await opinion(session, stones, method);
      const differing = [...answers].filter(([, other]) => !isDeepStrictEqual(other, answer));
      for (const [other, its] of differing) {
        warn(
          `The referees disagree on ${showStones(stones)}: ${other} says ${JSON.stringify(its)}, and ${name} ${JSON.stringify(answer)}.`,
        );
      }
      if (differing.length < answers.size) return answer;
      answers.set(name, answer);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    } finally {
      await session?.stop();
    }
  }
  return answers.size === 1 ? [...answers.values()][0] : undefined;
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
