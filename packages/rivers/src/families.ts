import { MAX_STONES } from "@frog-jump/core-types";
import { forkWithin } from "./fork.js";
import {
  extend,
  lattice,
  launch,
  overshoot,
  pave,
  repeat,
  scatter,
  share,
  trap,
  triangle,
} from "./pieces.js";
import { cook, isTrapped, type Recipe } from "./recipe.js";

/** The smallest size with room for every shape. */
export const MIN_SIZE = 10;

export interface Family {
  readonly name: string;
  /** The strategy or shortcut that it defeats. */
  readonly hardFor: string;
  /** The answer, if it is the same at every size and seed. */
  readonly crossable?: boolean;
  /** Its shape, from which a search for harder rivers can start. */
  readonly recipe: Recipe;
  /** Exactly `size` stones, the same for the same arguments. */
  generate(size: number, seed: number): number[];
}

// The mark lets a bundler drop the families from a program that does not use them.
export const families: readonly Family[] = /* @__PURE__ */ allFamilies();

function allFamilies(): Family[] {
  // biome-ignore format: a family reads best as its name, and under it its recipe
  return [
    family("open", "sweeps that cannot stop early",
      [["paved", 1]], { crossable: true }),
    family("dead-end", "every forward search",
      [["paved", 1], ["trap"]]),
    family("gravel", "run and interval tricks, branch prediction",
      [["gravel", 1, 0.7], ["trap"]], { build: gravel }),
    family("barrier", "searching from the far bank",
      [["paved", 0.5], ["trap"], ["paved", 0.5]], { build: barrier }),
    family("needle", "greedy jump orders",
      [["paved", 1], ["needle", 0.56]], { build: needle, crossable: true }),
    family("tracks", "anything that takes a step per state",
      [["tracks", 0.8, 0.35, 1], ["paved", 0.8], ["trap"]], { build: tracks }),
    family("ramp", "recursion, n * n tables, anything sized by the span",
      [["ramp", 1]], { crossable: true }),
    family("lattice", "word parallelism: one state per word",
      [["lattice", 1, 37], ["trap"]], { build: sparseLattice }),
    family("comb", "word parallelism: many states, few to a word",
      [["tracks", 0.5, 0.1, 1], ["paved", 0.3], ["comb", 0.5, 16], ["trap"]]),
    family("scree", "tiles that are all alive and nearly empty",
      [["tracks", 0.6, 0.1, 1], ["paved", 0.1], ["gravel", 0.6, 0.45], ["trap"]]),
    family("sieve", "both banks, and every local test",
      [["tracks", 0.5, 0.1, 1], ["paved", 0.25], ["holes", 0.37, 16], ["paved", 0.15]]),
    family("rake", "vector sweeps and both banks: a frog alone in every tile",
      [["tracks", 0.5, 0.18, 1], ["paved", 0.15], ["comb", 0.63, 32], ["trap"], ["paved", 0.05]]),
    family("fork", "tiles: the most frogs that are each alone in one",
      [["fork", 0.97, 64, 0.16], ["trap"], ["paved", 0.03]]),
    family("twins", "thin ground with two frogs to a tile",
      [["fork", 0.45, 64, 0.2], ["pairs", 0.52, 64, 1], ["trap"], ["paved", 0.03]]),
    family("thicket", "auto: its tiles and its lists are about equally slow here",
      [["fork", 0.69, 30, 0.27], ["pairs", 0.3, 30, 1], ["trap"], ["paved", 0.01]]),
    family("ford", "looking at one narrow place, or hoping for luck: one frog of all crosses",
      [["fork", 0.69, 30, 0.27], ["pairs", 0.3, 30, 1], ["paved", 0.01]], { build: ford, crossable: true }),
    family("weir", "looking at one narrow place: each frog is stopped somewhere else",
      [["fork", 0.6, 30, 0.27], ["pairs", 0.2, 30, 1], ["holes", 0.17, 30], ["paved", 0.03]]),
  ];
}

interface Extras {
  /** For a family that differs from its recipe by a few stones. */
  readonly build?: Family["generate"];
  /** Without it, the answer is known in advance only if the recipe stops every frog. */
  readonly crossable?: boolean;
}

function family(name: string, hardFor: string, recipe: Recipe, extras: Extras = {}): Family {
  const {
    build = (size, seed) => cook(recipe, size, seed),
    crossable = isTrapped(recipe) ? false : undefined,
  } = extras;
  const generate = (size: number, seed: number) => {
    if (Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_STONES) return build(size, seed);
    throw new RangeError(`A family has ${MIN_SIZE} to ${MAX_STONES} stones, not ${size}.`);
  };
  return { name, hardFor, crossable, recipe, generate };
}

/** After a paved start, so that no seed stops the frog early. */
function gravel(size: number, seed: number): number[] {
  return overshoot(scatter(pave([0], Math.min(32, size - 2)), size - 2, [7, 10], seed));
}

function barrier(size: number): number[] {
  return pave(trap(pave([0], Math.ceil(size / 2))), size);
}

function needle(size: number): number[] {
  const stones = pave([0], size - 8);
  return extend(stones, Array(8).fill(share(0.56, stones)));
}

function tracks(size: number): number[] {
  const top = Math.round(0.8 * size ** (2 / 3));
  const stones = launch(top, Math.ceil(0.35 * top), Math.round(Math.cbrt(size)));
  return overshoot(pave(stones, size - 2));
}

/**
 * The overshoot starts at the ramp's next stone. The few lattice stones too close to that give way
 * to consecutive ones, which keeps the size.
 */
function sparseLattice(size: number): number[] {
  const stones = lattice(size - 2, 37);
  let jump = 1;
  while (triangle(jump) <= stones.at(-1)!) jump++;
  const limit = triangle(jump) - share(0.7, stones);
  const bank = pave(
    stones.filter((at) => at <= limit),
    size - 2,
  );
  return overshoot(bank, triangle(jump) - bank.at(-1)!);
}

/**
 * Its open ground ends at the furthest stone in reach. With v the slowest jump on the comb, one frog
 * gets there: by v + 1 onto a twin, by v + 2 to 3 past the last tooth, and then by v + 3.
 */
function ford(size: number): number[] {
  const combEnd = Math.round(0.69 * size);
  const { stones, slowest } = forkWithin(combEnd, Math.ceil(0.27 * Math.sqrt(size)), 30);
  const pairsEnd = size - (slowest + 6);
  // The pairs are whole, and long enough for two of that frog's jumps.
  const pairs = Math.max(Math.floor((pairsEnd - combEnd) / 2), (2 * slowest) / 30);
  if (stones.length + 2 * pairs > pairsEnd) return pave([0], size);
  pave(stones, pairsEnd - 2 * pairs, 30);
  repeat(stones, pairsEnd, [1, 29]);
  return pave(stones, size);
}
