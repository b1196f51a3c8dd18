// Rivers whose answer hangs on a few states. Their shapes are random, and are aimed at no one mistake.
import type { Expected, Trial } from "../answer.js";
import { oracle } from "../oracle.js";
import best from "./best.json" with { type: "json" };
import { Ground } from "./ground.js";
import { ROOM, SHAPES } from "./shapes.js";

/** A river within the usual limits, the same for the same seed, and its answer. */
export function fragile(seed: number): { stones: number[]; truth: Expected } {
  const ground = new Ground(seed);
  SHAPES[ground.between(0, SHAPES.length - 1)]!(ground);
  const laid = Array.from(Int32Array.from(ground.stones).sort().subarray(0, ROOM));
  const reach = oracle(laid);
  const stones = reach.crossable ? laid : laid.filter((at) => at <= reach.furthest);
  if (!ground.chance(0.25)) return { stones, truth: { crossable: true } };
  const other = twin(stones, ground);
  return { stones: other, truth: oracle(other) };
}

/** Nearly the same river, for solutions that invent states. It is seldom crossable. */
function twin(stones: number[], ground: Ground): number[] {
  const cut = Math.max(stones.length - ground.scale(1, stones.length), 1);
  const before = stones.slice(0, cut);
  const after = stones.slice(cut);
  // The rest of the way lies a little too far off; or a field lies within the next jump.
  if (ground.chance(0.5)) {
    const shift =
      ground.between(2, 4) * (after[0]! - before.at(-1)! > 4 && ground.chance(0.5) ? -1 : 1);
    return [...before, ...after.map((at) => at + shift)];
  }
  const length = Math.max(Math.min(after[0]! - before.at(-1)! - 3, ROOM - cut), 1);
  return [...before, ...Array.from({ length }, (_, step) => before.at(-1)! + step + 1)];
}

/** Always the same: first those that caught the most flawed solutions, and then the rest by seed. */
export function fragileRiver(index: number): Trial {
  return { name: `fragile river ${index + 1}`, ...fragile(seedOf(index)) };
}

export function* fragileRivers(count: number): Generator<Trial> {
  for (let index = 0; index < count; index++) yield fragileRiver(index);
}

function seedOf(index: number): number {
  if (index < best.length) return best[index]!;
  // Counts off the seeds that are not among the best.
  let seed = index - best.length;
  for (const taken of best.toSorted((a, b) => a - b)) if (taken <= seed) seed++;
  return seed;
}
