// Breeds recipes from the families'. It keeps the slowest of each kind, and not only the slowest of
// all, because the way to a far harder river often leads through easier ones.
import type { Trial } from "@frog-jump/oracle";
import type { Recipe } from "@frog-jump/rivers";
import { isGround } from "@frog-jump/rivers/parts";
import { mutator } from "./mutate.js";

/** What a stretch must add to a river's time, to be worth its place in the recipe. */
const GAIN = 1.08;

/** It is named for the family that it is, or comes from. */
export interface Find extends Trial {
  readonly recipe: Recipe;
  ms: number;
}

export interface Breeding {
  readonly seed: number;
  /** The share of the search that is still to come, from 1 down. */
  left(): number;
  /** A recipe's river, and its answer. */
  trialOf(recipe: Recipe): Omit<Trial, "name">;
  /** Sets a find's `ms`, and returns it. A time under `least` need not be exact. */
  time(find: Find, least?: number): Promise<number>;
}

/** Starts from finds that have been timed, and yields the slowest after each new recipe. */
export async function* breed(start: Find[], { seed, left, trialOf, time }: Breeding) {
  const finds = [...start];
  const { below, mutate } = mutator(seed);
  while (left() > 0) {
    // Every recipe has a chance at first, and only the slowest at the end.
    const rank = below(1 + below(Math.max(Math.ceil(finds.length * left() ** 2), 1)));
    const parent = finds.sort(slowestFirst)[rank]!;
    // A time that was a fluke would otherwise never be challenged.
    if (below(12) === 0) await time(parent);
    const recipe = mutate(parent.recipe);
    const child = { ...parent, ...trialOf(recipe), recipe };
    const holder = finds.find((find) => niche(find.recipe) === niche(recipe));
    if (!holder) finds.push({ ...child, ms: await time(child) });
    else if (await beats(child, holder, time)) finds[finds.indexOf(holder)] = child;
    yield finds.sort(slowestFirst)[0]!;
  }
}

/** The machine's speed drifts, so a promising river is timed again beside the slowest of its kind so far, the `holder`. */
async function beats(child: Find, holder: Find, time: Breeding["time"]): Promise<boolean> {
  const margin = GAIN ** (child.recipe.length - holder.recipe.length);
  const promising = 0.9 * margin * holder.ms;
  if ((await time(child, promising)) < promising) return false;
  return (await time(holder)) * margin < child.ms && (await time(child)) > margin * holder.ms;
}

export function slowestFirst(a: Find, b: Find): number {
  return b.ms - a.ms;
}

/** A recipe's kind: how it starts, how it ends, and whether speeds can mix on open ground. */
function niche(recipe: Recipe): string {
  const kinds = recipe.filter(isGround).map(([kind]) => kind);
  return `${kinds[0]} ${kinds.at(-1)} ${kinds.includes("paved")}`;
}
