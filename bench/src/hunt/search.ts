// Breeds recipes from the families'. It keeps the slowest of each kind, and not only the slowest of
// all, because the way to a far harder river often leads through easier ones.
import type { Trial } from "@frog-jump/judge";
import { cook, type Family, isGround, isTrapped, mutator, type Recipe } from "@frog-jump/rivers";
import type { Bounds } from "@frog-jump/runner";
import { progress } from "@frog-jump/shell";
import { median } from "simple-statistics";
import { DUEL, race } from "../measure/race.js";
import { quickReferee } from "../measure/referee.js";
import { Stopwatch } from "../measure/stopwatch.js";
import { duration } from "../report/format.js";
import { type Ratio, ratio } from "../report/ratio.js";
import type { Failure } from "../results.js";
import type { Solution } from "../solutions.js";

/** A call shorter than this is made again, since the first on a new shape may have to compile. */
const SHORT_MS = 100;
const SAMPLE_MS = 3;
const WARM_UP_MS = 30;
/** What a stretch must add to a river's time, to be worth its place in the recipe. */
const GAIN = 1.08;
/** The families that are within this factor of the slowest one are all measured again. */
const CONTENDING = 1.5;

export interface HuntOptions {
  readonly family: readonly Family[];
  readonly size: number;
  readonly seconds: number;
  readonly seed: number;
}

export interface Find extends Trial {
  /** The family that it is, or comes from. */
  readonly name: string;
  readonly recipe: Recipe;
  ms: number;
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

/** Ends the search at a river that the solver fails on. */
class Caught extends Error {
  readonly where: Pick<Result, "find" | "failure">;

  constructor(find: Find, failure: Failure) {
    super(failure.detail);
    this.where = { find, failure };
  }
}

export async function hunt(
  solution: Solution,
  brief: HuntOptions,
  bounds: Bounds,
): Promise<Result> {
  const { size, seed } = brief;
  const result: Result = { tried: 0, interrupted: false };
  const deadline = performance.now() + 1000 * brief.seconds;
  const { below, mutate } = mutator(seed);
  const referee = quickReferee(solution.name, bounds);
  const finds = brief.family.map(({ name, recipe, crossable, generate }): Find => {
    return {
      name,
      recipe,
      stones: generate(size, seed),
      truth: { crossable },
      ms: 0,
    };
  });
  const solver = new Stopwatch(solution, finds[0]!, "canCross", bounds);

  async function time(find: Find, least = 0): Promise<number> {
    await solver.load(find);
    const first = (await solver.sample(SAMPLE_MS)) ?? Infinity;
    find.ms =
      first > least && first < SHORT_MS
        ? Math.min(first, (await solver.sample(SAMPLE_MS)) ?? first)
        : first;
    check(find, solver);
    return find.ms;
  }

  /** The machine's speed drifts, so a promising river meets the holder again, twice. */
  async function beats(child: Find, holder: Find): Promise<boolean> {
    const margin = GAIN ** (child.recipe.length - holder.recipe.length);
    const promising = 0.9 * margin * holder.ms;
    if ((await time(child, promising)) < promising) return false;
    return (await time(holder)) * margin < child.ms && (await time(child)) > margin * holder.ms;
  }

  try {
    for (const find of finds) {
      progress(`Timing ${find.name}`);
      result.tried++;
      await solver.load(find);
      // A slow call is its own warm-up.
      for (let ms = 0, turn = 0; turn < 3 && ms < SHORT_MS; turn++)
        ms = (await solver.sample(WARM_UP_MS)) ?? Infinity;
      if ((await time(find)) > (result.rival?.ms ?? 0)) result.find = result.rival = { ...find };
    }
    const rivals = finds
      .toSorted(slowestFirst)
      .slice(0, 3)
      .filter(({ ms }) => ms * CONTENDING > result.rival!.ms);

    for (let shown = 0; performance.now() < deadline; result.tried++) {
      // Every recipe has a chance at first, and only the slowest at the end.
      const left = (deadline - performance.now()) / (1000 * brief.seconds);
      const rank = below(1 + below(Math.max(Math.ceil(finds.length * left ** 2), 1)));
      const parent = finds.sort(slowestFirst)[rank]!;
      // A time that was a fluke would otherwise never be challenged.
      if (below(12) === 0) await time(parent);
      const recipe = mutate(parent.recipe);
      const stones = cook(recipe, size, seed);
      const expected = isTrapped(recipe) ? { crossable: false } : await referee.settle(stones);
      if (!expected) continue;
      const child = { ...parent, recipe, stones, truth: expected };
      const [holder] = finds.filter((find) => niche(find.recipe) === niche(recipe));
      if (!holder) finds.push({ ...child, ms: await time(child) });
      else if (await beats(child, holder)) finds[finds.indexOf(holder)] = child;
      result.find = finds.toSorted(slowestFirst)[0]!;
      if (performance.now() < shown + 1000) continue;
      shown = performance.now();
      progress(
        `${result.tried} rivers tried; the slowest takes ${duration(result.find.ms)}: ${result.find.recipe.join(" ")}`,
      );
    }
    await Promise.all([solver.stop(), referee.stop()]);

    Object.assign(result, await confirm(solution, [result.find!, ...rivals], bounds));
  } catch (error) {
    if (error instanceof Caught) Object.assign(result, error.where);
    else if (bounds.signal?.aborted) result.interrupted = true;
    else throw error;
  } finally {
    await Promise.all([solver.stop(), referee.stop()]);
    progress("");
  }
  return result;
}

/** The largest of many noisy times is too large, so the find races the families again, in turns. */
async function confirm(solution: Solution, finalists: Find[], bounds: Bounds) {
  const field = finalists.map((find) => new Stopwatch(solution, find, "canCross", bounds));
  await race(field, DUEL, (round) => progress(`Measuring the find again, round ${round}`));
  for (const [at, stopwatch] of field.entries()) check(finalists[at]!, stopwatch);
  const [find, ...others] = field.map(({ roundsMs }, at) => ({
    ...finalists[at]!,
    roundsMs,
    ms: median(roundsMs),
  }));
  const [rival] = others.sort(slowestFirst);
  return { find, rival, ratio: ratio(find!, rival!) };
}

function check(find: Find, { failure }: Stopwatch): void {
  if (failure) throw new Caught(find, failure);
}

function slowestFirst(a: Find, b: Find): number {
  return b.ms - a.ms;
}

/** A recipe's kind: how it starts, how it ends, and whether speeds can mix on open ground. */
function niche(recipe: Recipe): string {
  const kinds = recipe.filter(isGround).map(([kind]) => kind);
  return `${kinds[0]} ${kinds.at(-1)} ${kinds.includes("paved")}`;
}
