// The lower panel: position against jump.
import { States } from "@frog-jump/bitset-dp/internal";
import type { SolveOptions } from "@frog-jump/core-types";
import { bitCount, highest, openRiver } from "@frog-jump/toolkit";
import * as Plot from "@observablehq/plot";
import { ROWS, type Span, STATE } from "./layout.js";

/** A dot per state, or a shaded cell per bin of positions and jumps. `top` is the longest jump. */
export function states(stones: number[], { first, bin }: Span, options: SolveOptions) {
  const all = new States(openRiver(stones, options));
  const [wide, tall] = bin ? [bin, Math.ceil(all.width / ROWS)] : [1, 1];
  const cells = new Map<number, { x: number; y: number; count: number }>();
  let top = 0;
  for (const { start, jumps, landed } of all.backwards()) {
    top = Math.max(top, jumps[0]!);
    // A block is far narrower than a wide bin, so there it is counted whole.
    const whole = wide >= 320;
    for (const jump of jumps) {
      for (let bits = landed[jump]!; bits !== 0; bits = whole ? 0 : bits ^ (1 << highest(bits))) {
        const [column, row] = [Math.floor((start + highest(bits)) / wide), Math.floor(jump / tall)];
        const key = column * all.width + row;
        const cell = cells.get(key) ?? { x: first + column * wide, y: row * tall, count: 0 };
        cell.count += whole ? bitCount(bits) : 1;
        cells.set(key, cell);
      }
    }
  }
  const data = [...cells.values()];
  const mark = bin
    ? Plot.rect(data, {
        x1: "x",
        x2: ({ x }) => x + wide,
        y1: "y",
        y2: ({ y }) => y + tall,
        fill: STATE,
        fillOpacity: ({ count }) => Math.log1p(count),
        shapeRendering: "crispEdges",
      })
    : Plot.dot(data, { x: "x", y: "y", fill: STATE, r: Math.min(4, 1 + 100 / stones.length) });
  return { marks: [mark], top: top + tall - 1 };
}
