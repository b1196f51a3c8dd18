// Rivers like the levels of a game: a random route, with decoy stones around it.
// Every release must give the same river for the same arguments, so the order of the draws is fixed.
import { type Dice, dice } from "./dice.js";

/** What these rivers are called beside the families, and the range of their sizes. */
export const RANDOM = { name: "random", fewest: 5, most: 100_000 } as const;
const MOST_DECOYS = 0.9;
/** The route spans at least this many positions for each stone. */
const ROOM = 1.25;

export interface RandomRiverOptions {
  /** Any safe integer. The default is 1. */
  readonly seed?: number;
  /** The answer, which is guaranteed. The default is true. */
  readonly crossable?: boolean;
  /** About this share of the stones is off the planted route: 0 to 0.9. The default is 0.3. */
  readonly decoys?: number;
}

/**
 * Exactly `size` stones from 0, the same for the same arguments. A river that is not `crossable` is
 * a near miss at a random place. Bad arguments are a `RangeError`.
 *
 * @example randomRiver(8, { seed: 3 }); // [0, 1, 2, 3, 6, 10, 13, 14]
 */
export function randomRiver(size: number, options: RandomRiverOptions = {}): number[] {
  if (typeof options !== "object" || options === null)
    throw badArgument("options", options, "an object, such as { seed: 2 }");
  const { seed = 1, crossable = true, decoys = 0.3 } = options;
  if (!(Number.isInteger(size) && size >= RANDOM.fewest && size <= RANDOM.most))
    throw badArgument("size", size, `a whole number from ${RANDOM.fewest} to ${RANDOM.most}`);
  if (!Number.isSafeInteger(seed)) throw badArgument("seed", seed, "a whole number");
  if (typeof crossable !== "boolean") throw badArgument("crossable", crossable, "true or false");
  if (!(typeof decoys === "number" && decoys >= 0 && decoys <= MOST_DECOYS))
    throw badArgument("decoys", decoys, `a share from 0 to ${MOST_DECOYS}`);

  const draw = dice(seed ^ Math.imul(Math.floor(seed / 2 ** 32), 0x9e3779b1));

  const route = wander(size, decoys, draw);
  const positions = new Set(route);
  while (positions.size < size) positions.add(draw(1, route.at(-1)!));
  const stones: number[] = [];
  // Copied like this, the numbers are held plainly, and a solver reads them several times as fast.
  for (const position of Int32Array.from(positions).sort()) stones.push(position);
  return crossable ? stones : spoil(stones, draw(1, size - 1));
}

/** A legal route that is fast enough, and long enough, to leave water between the decoys. */
function wander(size: number, decoys: number, draw: Dice): number[] {
  const slowest = Math.floor(1 / (1 - decoys)) + 1;
  const length = Math.round(size * (1 - decoys));
  const route = [0];
  for (let at = 0, jump = 0; route.length < length || at < ROOM * size; ) {
    jump = jump < slowest ? jump + 1 : draw(Math.max(jump - 1, slowest), jump + 1);
    at += jump;
    route.push(at);
  }
  return route;
}

/**
 * Follows every frog, and from the stone `first` on changes each gap by as little as makes them all
 * miss. The frogs are soon gone, and the rest of the river keeps its gaps.
 */
function spoil(planned: number[], first: number): number[] {
  const stones = planned.slice(0, first);
  const fixed = new Set(stones);
  const lastFixed = stones.at(-1)!;
  /** For each position ahead where a stone is or may be put, the jumps that land there. */
  const landings = new Map([[0, [0]]]);

  for (let stone = 1; stone < planned.length; stone++) {
    const from = stones[stone - 1]!;
    // A later stone sends a shorter jump, so each list descends, and so do the jumps made here.
    let made = Infinity;
    for (const before of landings.get(from) ?? []) {
      for (let jump = Math.min(before + 1, made - 1); jump >= Math.max(before - 1, 1); jump--) {
        made = jump;
        if (from + jump <= lastFixed && !fixed.has(from + jump)) continue;
        const there = landings.get(from + jump);
        if (there) there.push(jump);
        else landings.set(from + jump, [jump]);
      }
    }
    landings.delete(from);
    if (stone < first) continue;

    // No frog could jump a gap wider than this, so a glance at one would give the answer away.
    const widest = Math.min(stone, Math.floor((1 + Math.sqrt(1 + 8 * from)) / 2));
    const wanted = Math.min(planned[stone]! - planned[stone - 1]!, widest);
    const gap = nearest(wanted, widest, (gap) => !landings.has(from + gap));
    // If frogs land on every place, the fastest go on, unless this is the last stone.
    stones.push(from + (gap ?? (stone < planned.length - 1 ? widest : widest + 1)));
  }
  return stones;
}

/** The number in `1..most` that suits and is nearest to `wanted`. */
function nearest(wanted: number, most: number, suits: (gap: number) => boolean) {
  for (let off = 0; off < most; off++) {
    if (wanted + off <= most && suits(wanted + off)) return wanted + off;
    if (wanted - off >= 1 && suits(wanted - off)) return wanted - off;
  }
  return undefined;
}

function badArgument(name: string, value: unknown, wanted: string): RangeError {
  const shown = typeof value === "number" || value === null ? value : `of type ${typeof value}`;
  return new RangeError(`${name} is ${shown}: pass ${wanted}.`);
}
