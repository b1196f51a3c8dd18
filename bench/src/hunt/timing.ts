// Times finds: roughly while breeding, and properly at the end.
import type { Bounds } from "@frog-jump/runner";
import { progress } from "@frog-jump/terminal";
import { median } from "simple-statistics";
import { Entrant } from "../measure/entrant.js";
import { DUEL, race } from "../measure/race.js";
import { ratio } from "../report/ratio.js";
import type { Failure } from "../results.js";
import type { Solution } from "../solutions.js";
import { type Find, slowestFirst } from "./breed.js";

/** A call shorter than this is made again, since the first on a new shape may have to compile. */
const SHORT_MS = 100;
const SAMPLE_MS = 3;
const WARM_UP_MS = 30;

/** Ends the search at a river that the solver fails on. */
export class Caught extends Error {
  readonly where: { readonly find: Find; readonly failure: Failure };

  constructor(find: Find, failure: Failure) {
    super(failure.detail);
    this.where = { find, failure };
  }
}

export async function warmUp(entrant: Entrant, find: Find): Promise<void> {
  await entrant.load([find]);
  // A slow call is its own warm-up.
  for (let ms = 0, turn = 0; turn < 3 && ms < SHORT_MS; turn++)
    ms = (await entrant.turn(WARM_UP_MS)) ?? Infinity;
}

export async function time(entrant: Entrant, find: Find, least = 0): Promise<number> {
  await entrant.load([find]);
  find.ms = (await entrant.turn(SAMPLE_MS)) ?? Infinity;
  if (find.ms > least && find.ms < SHORT_MS)
    find.ms = Math.min(find.ms, (await entrant.turn(SAMPLE_MS)) ?? Infinity);
  check(find, entrant);
  return find.ms;
}

/** The largest of many noisy times is too large, so the find races the families again, in turns. */
export async function confirm(solution: Solution, finalists: Find[], bounds: Bounds) {
  const field = finalists.map((find) => new Entrant(solution, [find], "canCross", bounds));
  await race(field, DUEL, {
    beforeRound: (round) => progress(`Measuring the find again, round ${round}`),
  });
  for (const [at, entrant] of field.entries()) check(finalists[at]!, entrant);
  const [find, ...others] = field.map(({ roundsMs }, at) => ({
    ...finalists[at]!,
    roundsMs,
    ms: median(roundsMs),
  }));
  const [rival] = others.sort(slowestFirst);
  return { find, rival, ratio: ratio(find!, rival!) };
}

function check(find: Find, { failure }: Entrant): void {
  if (failure) throw new Caught(find, failure);
}
