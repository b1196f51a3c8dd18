// The rivers that are ready to take.
import { families, randomRiver } from "@frog-jump/rivers";

export const SIZES = [10, 20, 50, 200, 2000];
export const RANDOM = "Random level";
export const EXAMPLE = [0, 1, 3, 5, 6, 8, 12, 17];
export const EXAMPLES = new Map([
  ["One way across", EXAMPLE],
  ["A gap too wide", [0, 1, 2, 3, 4, 8, 9, 11]],
  ["The last jump matters", [0, 1, 2, 3, 6]],
  ["The longest jump is not the best", [0, 1, 2, 3, 4, 6, 7]],
]);

/** `source` is the name of an example or a family, or `RANDOM`. An example has its own size. */
export function riverOf(source: string, size: number): number[] | undefined {
  if (source === RANDOM) return randomRiver(size, { seed: Math.floor(Math.random() * 2 ** 32) });
  return EXAMPLES.get(source) ?? families.find(({ name }) => name === source)?.generate(size, 1);
}
