// The lower panel: position against jump.
import type { SolveOptions } from "@frog-jump/core-types";
import { density } from "@frog-jump/routes/density";
import * as Plot from "@observablehq/plot";
import { ROWS, type Span, STATE } from "./layout.js";

/** A dot per state, or a shaded cell per bin of positions and jumps. `top` is the longest jump. */
export function states(stones: number[], { bin }: Span, options: SolveOptions) {
  const wide = bin ?? 1;
  const { cells: data, tall, top } = density(stones, wide, bin ? ROWS : Infinity, options);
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
