import type { Stones } from "@frog-jump/core-types";

/** Why `path` is not a legal crossing of `stones`, or undefined if it is one. */
export function pathFault(stones: Stones, path: unknown): string | undefined {
  if (!Array.isArray(path)) return "the path is not an array";
  if (!path.every((position): boolean => typeof position === "number"))
    return "the path is not all numbers";
  if (path[0] !== stones[0]) return `the path starts at ${path[0]}, not on the first stone`;
  let stone = 0;
  let before = 0;
  for (let step = 1; step < path.length; step++) {
    while (stones[stone]! < path[step]) stone++;
    if (stones[stone] !== path[step]) return `jump ${step} finds no stone ahead at ${path[step]}`;
    const jump = path[step] - path[step - 1];
    if (!(jump >= 1 && Math.abs(jump - before) <= 1)) {
      return `jump ${step} is ${jump} long, after one of ${before}`;
    }
    before = jump;
  }
  if (stone < stones.length - 1) return `the path ends at ${path.at(-1)}, not on the last stone`;
  return undefined;
}
