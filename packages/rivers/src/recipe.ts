// A recipe describes a river as a few stretches, so that one shape serves at any size.
import { type FrogJumpError, MAX_STONES, validateStones } from "@frog-jump/core-types";
import { forkWithin } from "./fork.js";
import {
  extend,
  holes,
  lattice,
  launch,
  pave,
  ramp,
  repeat,
  scatter,
  share,
  trap,
  unevenGaps,
} from "./pieces.js";

/** A `share` is of all the stones. The last stretch that has one takes whatever is left. */
export type Stretch =
  | readonly [kind: "paved" | "ramp", share: number]
  | readonly [kind: "gravel", share: number, density: number]
  | readonly [kind: "comb" | "lattice" | "holes", share: number, spacing: number]
  /** A comb in which each tooth has a twin, `apart` further on. */
  | readonly [kind: "pairs", share: number, spacing: number, apart: number]
  /** Up to `teeth` at random places, and the same again every `period`. */
  | readonly [kind: "uneven", share: number, period: number, teeth: number]
  /** A comb, filled with frogs whose jumps take up to reach * sqrt(size) teeth. */
  | readonly [kind: "fork", share: number, spacing: number, reach: number]
  /** A launch to jump reach * size^(2/3), with a line every step * cbrt(size) jumps. */
  | readonly [kind: "tracks", reach: number, slowest: number, step: number]
  /** Eight gaps, each this share of the fastest jump. */
  | readonly [kind: "needle", speed: number]
  | readonly [kind: "trap"];

export type Recipe = readonly Stretch[];

/** The numbers that each kind takes, and the stones set aside for it. Holes with no room become a trap. */
const KINDS: Record<Stretch[0], { takes: string[]; reserved?: number }> = {
  paved: { takes: ["share"] },
  ramp: { takes: ["share"] },
  gravel: { takes: ["share", "density"] },
  comb: { takes: ["share", "spacing"] },
  lattice: { takes: ["share", "spacing"] },
  pairs: { takes: ["share", "spacing", "apart"] },
  uneven: { takes: ["share", "period", "teeth"] },
  tracks: { takes: ["reach", "slowest", "step"] },
  fork: { takes: ["share", "spacing", "reach"] },
  holes: { takes: ["share", "spacing"], reserved: 3 },
  needle: { takes: ["speed"], reserved: 8 },
  trap: { takes: [], reserved: 3 },
};

/** False for the stretches that have the same few stones at any size. */
export function isGround([kind]: Stretch): boolean {
  return kind !== "trap" && kind !== "needle";
}

/** True if no frog can cross it, at any size. */
export function isTrapped(recipe: Recipe): boolean {
  return recipe.some(([kind]) => kind === "trap" || kind === "holes");
}

/**
 * Exactly `size` stones, the same for the same arguments. Any numbers will do that give a valid
 * river. Otherwise it throws a `RangeError` that names the stretch or the size.
 */
export function cook(recipe: Recipe, size: number, seed: number): number[] {
  checkStretches(recipe);
  const least = isTrapped(recipe) ? 3 : 1;
  if (!Number.isInteger(size) || size < least || size > MAX_STONES)
    throw new RangeError(
      `The size is ${size}: this recipe makes ${least} to ${MAX_STONES} stones.`,
    );
  const last = recipe.findLastIndex(isGround);
  // At the end of a river, a trap needs no third stone.
  let room = size + Number(recipe.at(-1)?.[0] === "trap");
  for (const [kind] of recipe) room -= KINDS[kind].reserved ?? 0;
  // In a river too short for its recipe, a plain trap keeps the answer.
  if (room < 1 || last < 0)
    return cook([["paved", 1], ...(isTrapped(recipe) ? [["trap"] as const] : [])], size, seed);

  const stones = [0];
  const ends = recipe.map((stretch, index) => {
    const { reserved = 0 } = KINDS[stretch[0]];
    room += reserved;
    const wanted = index === last ? size : Math.max(Math.round((stretch[1] ?? 0) * size), reserved);
    try {
      add(stones, stretch, Math.min(stones.length + wanted, room), room, size, seed + index);
    } catch (error) {
      throw badStretch(recipe, index, (error as Error).message);
    }
    if (index === last) pave(stones, room);
    return stones.length;
  });
  stones.length = size;
  try {
    validateStones(stones);
  } catch (error) {
    const stone = (error as FrogJumpError).index!;
    const why = `it puts a stone at ${stones[stone]} after one at ${stones[stone - 1]}: use numbers that give whole, ascending positions.`;
    throw badStretch(
      recipe,
      ends.findIndex((end) => stone < end),
      why,
    );
  }
  return stones;
}

function checkStretches(recipe: Recipe): void {
  if (!Array.isArray(recipe))
    throw new RangeError("The recipe is no array: pass a list of stretches.");
  for (const [index, stretch] of (recipe as Recipe).entries()) {
    if (!Array.isArray(stretch) || !Object.hasOwn(KINDS, stretch[0]))
      throw badStretch(recipe, index, `start it with one of ${Object.keys(KINDS).join(", ")}.`);
    const [kind, ...numbers] = stretch as Stretch;
    const { takes } = KINDS[kind];
    if (numbers.length !== takes.length || numbers.some((given) => typeof given !== "number"))
      throw badStretch(recipe, index, `write it as [${[`"${kind}"`, ...takes].join(", ")}].`);
  }
}

function badStretch(recipe: Recipe, index: number, why: string): RangeError {
  return new RangeError(`recipe[${index}] is ${JSON.stringify(recipe[index])}: ${why}`);
}

/** Adds a stretch that ends at `end` stones or, if its length is its own, by `room`. */
function add(
  stones: number[],
  stretch: Stretch,
  end: number,
  room: number,
  size: number,
  seed: number,
) {
  const origin = stones.at(-1)!;
  const append = (piece: number[]) => {
    for (const at of piece) if (at > 0 && stones.length < room) stones.push(origin + at);
  };
  switch (stretch[0]) {
    case "paved":
      return pave(stones, end);
    case "comb":
      return pave(stones, end, stretch[2]);
    case "pairs": {
      const [, , spacing, apart] = stretch;
      return repeat(stones, end, apart < spacing ? [apart, spacing - apart] : [spacing]);
    }
    case "uneven":
      return repeat(stones, end, unevenGaps(stretch[2], stretch[3], seed));
    case "fork": {
      const [, , spacing, reach] = stretch;
      append(forkWithin(end - stones.length, Math.ceil(reach * Math.sqrt(size)), spacing).stones);
      return pave(stones, end, spacing);
    }
    case "gravel":
      // A frog at rest would not get far on it.
      pave(stones, Math.min(32, end));
      return scatter(stones, end, [Math.round(100 * stretch[2]), 100], seed);
    case "ramp":
      return append(ramp(end - stones.length + 1));
    case "lattice":
      return append(lattice(end - stones.length + 1, stretch[2]));
    case "tracks": {
      const [, reach, slowest, step] = stretch;
      const top = Math.max(Math.round(reach * size ** (2 / 3)), 1);
      return append(launch(top, Math.ceil(slowest * top), Math.ceil(step * Math.cbrt(size))));
    }
    case "needle":
      return extend(stones, Array(8).fill(Math.max(share(stretch[1], stones), 1)));
    case "holes":
      return holes(stones, end, stretch[2]) ?? trap(stones);
    case "trap":
      return trap(stones);
  }
}
