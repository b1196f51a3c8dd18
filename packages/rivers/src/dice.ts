import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Draws a whole number from `low` to `high`. */
export type Dice = (low: number, high: number) => number;

/** The generator takes 32 bits of the seed, and starts alike for seeds that are close unless it is `shaken`. */
export function dice(seed: number, shaken = true): Dice {
  const generator = xoroshiro128plus(seed);
  if (shaken) generator.jump();
  return (low, high) => uniformInt(generator, low, high);
}
