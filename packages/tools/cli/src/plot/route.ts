// The upper panel: the stones, and a route over them.

import { arcHeight } from "@frog-jump/explain";
import * as Plot from "@observablehq/plot";
import { COLUMNS, FAINT, MOST_ARCS, ROUTE, type Span, STONE, WIDTH } from "./layout.js";

interface Hop {
  readonly from: number;
  readonly to: number;
  readonly jumps: number;
}

/** Evenly spaced indexes into a path, with both ends, for at most `most` steps. */
export function thin(path: number[], most: number): number[] {
  const jumps = path.length - 1;
  const steps = Math.min(jumps, most);
  return Array.from({ length: steps + 1 }, (_, step) => Math.round((step * jumps) / (steps || 1)));
}

export function arcs(path: number[], { first, last }: Span): Plot.Markish[] {
  const ends = thin(path, path.length > MOST_ARCS + 1 ? 24 : MOST_ARCS);
  const hops = ends
    .slice(1)
    .map((end, at): Hop => ({ from: path[ends[at]!]!, to: path[end]!, jumps: end - ends[at]! }));
  const widest = Math.max(...hops.map(({ from, to }) => to - from));
  const height = ({ from, to }: Hop) => arcHeight(to - from, widest);
  const points = hops.flatMap((hop) =>
    Array.from({ length: 17 }, (_, step) => {
      const angle = (Math.PI * step) / 16;
      return [
        hop.from + ((hop.to - hop.from) * (1 - Math.cos(angle))) / 2,
        height(hop) * Math.sin(angle),
      ];
    }),
  );
  const label = ({ from, to, jumps }: Hop) => (jumps > 1 ? `${jumps} jumps` : `${to - from}`);
  // A label is drawn where it is clear of the last one.
  let clearFrom = -Infinity;
  const labelled = hops.filter((hop) => {
    const middle = (hop.from + hop.to) / 2;
    const half = ((3.6 * label(hop).length + 2) * (last - first)) / (WIDTH - 100);
    if (middle - half < clearFrom || (hop.jumps > 1 && middle - half < hop.from)) return false;
    clearFrom = middle + half;
    return true;
  });
  return [
    Plot.line(points, { stroke: ROUTE, strokeWidth: hops.length > 60 ? 0.8 : 1.8 }),
    Plot.text(labelled, {
      x: ({ from, to }) => (from + to) / 2,
      y: height,
      text: label,
      dy: -9,
      fill: ROUTE,
    }),
  ];
}

/** The stones as dots or, in bins, as bars that hang by how many there are. */
export function bank(stones: number[], usable: Set<number>, { first, bin }: Span): Plot.Markish[] {
  const fill = (at: number) => (usable.has(at) ? STONE : FAINT);
  if (!bin)
    return [
      Plot.dot(stones, { x: Plot.identity, y: 0, fill, r: Math.min(6, 1 + 150 / stones.length) }),
    ];
  const bins = Array.from({ length: COLUMNS }, (_, at) => ({
    x1: first + at * bin,
    all: 0,
    usable: 0,
  }));
  for (const at of stones) {
    const own = bins[Math.floor((at - first) / bin)]!;
    own.all++;
    own.usable += Number(usable.has(at));
  }
  const most = Math.max(...bins.map(({ all }) => all));
  return (["all", "usable"] as const).map((field) =>
    Plot.rect(
      bins.filter((own) => own[field] > 0),
      {
        x1: "x1",
        x2: ({ x1 }) => x1 + bin,
        y1: 0,
        y2: (own) => -0.03 - (0.3 * own[field]) / most,
        fill: field === "all" ? FAINT : STONE,
      },
    ),
  );
}
