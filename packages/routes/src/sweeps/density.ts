// How the reachable states are spread, for the command's picture. It is not published.
import { States } from "@frog-jump/bitset-dp/internal";
import type { SolveOptions, Stones } from "@frog-jump/core-types";
import { bitCount, highest, openRiver } from "@frog-jump/toolkit";

/**
 * The states in each cell of a grid, by its least position `x` and jump `y`. Cells are `wide` positions
 * by `tall` jumps, which is as few as fit all jumps in `rows`. `top` is the longest jump.
 */
export function density(stones: Stones, wide: number, rows: number, options: SolveOptions) {
  const all = new States(openRiver(stones, options));
  const tall = Math.max(Math.ceil(all.width / rows), 1);
  const cells = new Map<number, { x: number; y: number; count: number }>();
  let top = 0;
  for (const { start, jumps, landed } of all.backwards()) {
    top = Math.max(top, jumps[0]!);
    // A block is far narrower than a wide cell, so there it is counted whole.
    const whole = wide >= 320;
    for (const jump of jumps) {
      for (let bits = landed[jump]!; bits !== 0; bits = whole ? 0 : bits ^ (1 << highest(bits))) {
        const column = Math.floor((start + highest(bits)) / wide);
        const row = Math.floor(jump / tall);
        const key = column * all.width + row;
        const cell = cells.get(key) ?? { x: stones[0]! + column * wide, y: row * tall, count: 0 };
        cell.count += whole ? bitCount(bits) : 1;
        cells.set(key, cell);
      }
    }
  }
  return { cells: [...cells.values()], tall, top };
}
