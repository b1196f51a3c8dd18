// Settles the answer for rivers that do not come with one.
import { isDeepStrictEqual } from "node:util";
import { type Expected, type Method, showStones } from "@frog-jump/oracle";
import { type Bounds, builtModule, Session, Stopped } from "@frog-jump/runner";
import { warn } from "@frog-jump/shell";
import { builtIns } from "../solvers.js";

/**
 * The first answer that two referees give, or else the only answer that any gives. If they differ,
 * one of them has a bug, so it says so even where the others outvote it.
 */
export async function consult(
  rivers: number[][],
  method: Method,
  bounds: Bounds,
  referees = builtIns().filter(({ independent }) => independent.includes(method)),
): Promise<Expected[] | undefined> {
  const answers = new Map<string, Expected[]>();
  for (const { name, path } of referees) {
    let session: Session | undefined;
    try {
      session = await Session.start(builtModule(path), bounds);
      const answer = await opinion(session, rivers, method);
      const differing = [...answers].filter(([, other]) => !isDeepStrictEqual(other, answer));
      for (const [other, its] of differing) {
        const at = its.findIndex((one, at) => !isDeepStrictEqual(one, answer[at]));
        warn(
          `The referees disagree on ${showStones(rivers[at]!)}: ${other} says ${JSON.stringify(its[at])}, and ${name} ${JSON.stringify(answer[at])}.`,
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

async function opinion(session: Session, rivers: number[][], method: Method): Promise<Expected[]> {
  await session.load(rivers);
  return (await session.call(method)).answers.map(([answer]) => {
    const { crossable, furthest } = (
      method === "solve" ? answer : { crossable: answer }
    ) as Expected;
    return { crossable, furthest };
  });
}

/** For many rivers: asks the fastest engine that `name` does not run, and the usual referees if that gives up. */
export function quickReferee(name: string, bounds: Bounds) {
  const engine = name === "bitset-dp" || name === "auto" ? "bitset-dp/portable" : "bitset-dp";
  const program = builtModule(builtIns().find((known) => known.name === engine)!.path);
  let session: Session | undefined;
  return {
    async settle(stones: number[]) {
      try {
        session ??= await Session.start(program, bounds);
        return (await opinion(session, [stones], "canCross"))[0];
      } catch (error) {
        if (!(error instanceof Stopped)) throw error;
        session = undefined;
        return (await consult([stones], "canCross", bounds))?.[0];
      }
    },
    stop: () => session?.stop(),
  };
}
