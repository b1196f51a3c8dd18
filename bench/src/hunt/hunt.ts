// A hunt's three steps: time the families, breed from them, and confirm the slowest find.

import { truthOf } from "@frog-jump/judge";
import { duration } from "@frog-jump/present";
import { cook, type Family, type Recipe } from "@frog-jump/rivers";
import { isTrapped } from "@frog-jump/rivers/parts";
import type { Bounds } from "@frog-jump/runner";
import { progress } from "@frog-jump/terminal";
import { Entrant } from "../measure/entrant.js";
import type { Ratio } from "../report/ratio.js";
import type { Failure } from "../results.js";
import type { Solution } from "../solutions.js";
import { type Breeding, breed, type Find, slowestFirst } from "./breed.js";
import { Caught, confirm, time, warmUp } from "./timing.js";

/** The families that are within this factor of the slowest one are all measured again. */
const CLOSE = 1.5;

export interface HuntOptions {
  readonly family: readonly Family[];
  readonly size: number;
  readonly seconds: number;
  readonly seed: number;
}

export interface Result {
  tried: number;
  interrupted: boolean;
  find?: Find;
  /** How the solver failed on the find. */
  failure?: Failure;
  /** The slowest family. */
  rival?: Find;
  ratio?: Ratio;
}

export async function hunt(
  solution: Solution,
  options: HuntOptions,
  bounds: Bounds,
): Promise<Result> {
  const { size, seed, seconds } = options;
  const deadline = performance.now() + 1000 * seconds;
  const result: Result = { tried: 0, interrupted: false };
  const finds = options.family.map(({ name, recipe, crossable, generate }): Find => {
    const stones = generate(size, seed);
    const truth = crossable === undefined ? truthOf(stones, "canCross") : { crossable };
    return { name, recipe, stones, truth, ms: 0 };
  });
  const entrant = new Entrant(solution, [finds[0]!], "canCross", bounds);
  const trialOf = (recipe: Recipe) => {
    const stones = cook(recipe, size, seed);
    const truth = isTrapped(recipe) ? { crossable: false } : truthOf(stones, "canCross");
    return { stones, truth };
  };
  const left = () => (deadline - performance.now()) / (1000 * seconds);

  try {
    const rivals = await timeFamilies(finds, entrant, result);
    await search(finds, { seed, left, trialOf, time: time.bind(undefined, entrant) }, result);
    await entrant.stop();
    return { ...result, ...(await confirm(solution, [result.find!, ...rivals], bounds)) };
  } catch (error) {
    if (error instanceof Caught) return { ...result, ...error.where };
    if (bounds.signal?.aborted) return { ...result, interrupted: true };
    throw error;
  } finally {
    await entrant.stop();
    progress("");
  }
}

/** Returns the slowest few. Like `search`, it keeps `result` fit to report at any moment. */
async function timeFamilies(finds: Find[], entrant: Entrant, result: Result): Promise<Find[]> {
  for (const find of finds) {
    progress(`Timing ${find.name}`);
    result.tried++;
    await warmUp(entrant, find);
    if ((await time(entrant, find)) > (result.rival?.ms ?? 0))
      result.find = result.rival = { ...find };
  }
  return finds
    .toSorted(slowestFirst)
    .slice(0, 3)
    .filter(({ ms }) => ms * CLOSE > result.rival!.ms);
}

async function search(finds: Find[], breeding: Breeding, result: Result): Promise<void> {
  let shown = 0;
  for await (const find of breed(finds, breeding)) {
    result.find = find;
    result.tried++;
    if (performance.now() < shown + 1000) continue;
    shown = performance.now();
    progress(
      `${result.tried} rivers tried; the slowest takes ${duration(find.ms)}: ${find.recipe.join(" ")}`,
    );
  }
}
