// Draws a river: its stones and a route above, and the reachable states below.
import { solve } from "@frog-jump/bitset-dp";
import { States } from "@frog-jump/bitset-dp/internal";
import type { Outcome, SolveOptions } from "@frog-jump/core-types";
import { usableStones } from "@frog-jump/routes";
import { card, page } from "@frog-jump/shell/svg";
import { highest, openRiver } from "@frog-jump/toolkit";
import * as Plot from "@observablehq/plot";

const WIDTH = 960;
/** A longer river is drawn in bins. */
const MOST_STONES = 300;
const COLUMNS = 120;
const ROWS = 40;
/** On a longer route, each arc stands for several jumps. */
const MOST_ARCS = 300;
const [STONE, FAINT, ROUTE, STATE, STOP] = ["#222", "#c8c8c8", "#009e73", "#0072b2", "#d55e00"];

interface Hop {
  readonly from: number;
  readonly to: number;
  readonly jumps: number;
}

/** The positions that the picture covers, and which of its bins a position is in. */
interface Span {
  readonly first: number;
  readonly last: number;
  readonly bin: number | undefined;
}

export function plot(stones: number[], outcome: Outcome, options: SolveOptions): string {
  const first = stones[0]!;
  const furthest = outcome.crossable ? stones.at(-1)! : outcome.furthest;
  const reached = stones.filter((at) => at <= furthest);
  const { path } = (outcome.crossable ? outcome : solve(reached, options)) as { path: number[] };
  // A far bank that is very far would squeeze all the rest into one pixel.
  const last = Math.min(stones.at(-1)!, furthest + 3 * (furthest - first) + 20);
  const shown = stones.filter((at) => at <= last);
  const bin = shown.length > MOST_STONES ? Math.ceil((last - first + 1) / COLUMNS) : undefined;
  const span = { first, last, bin };

  const next = stones[reached.length];
  const title = outcome.crossable
    ? `Crossable in ${path.length - 1} ${path.length === 2 ? "jump" : "jumps"}. Faint stones are on no route.`
    : `Not crossable: the frog gets to ${furthest}, and the next stone is at ${next}. Faint stones are on no way to ${furthest}.`;
  const cut = last < stones.at(-1)! ? `\nThe river goes on to ${stones.at(-1)}.` : "";
  const shared = {
    ...page(WIDTH),
    marginLeft: 56,
    marginRight: 24,
    x: { domain: [first, Math.max(last, first + 1)], inset: 10, ...wholeTicks("position") },
  };
  const stop = next === undefined ? [] : [Math.min(next, last)];
  const above = Plot.plot({
    ...shared,
    height: 210,
    marginTop: 40,
    x: { ...shared.x, label: null },
    y: { domain: [bin ? -0.35 : -0.15, 1.15], axis: null },
    marks: [
      Plot.text([title + cut], { frameAnchor: "top-left", dy: -30, fontWeight: "bold" }),
      ...arcs(path, span),
      Plot.ruleY(stop, {
        x1: furthest,
        x2: Plot.identity,
        y: 0,
        stroke: STOP,
        strokeWidth: 2,
        strokeDasharray: "4 3",
      }),
      ...bank(shown, new Set(usableStones(reached, options)), span),
    ],
  });

  const route = thin(path, MOST_ARCS)
    .slice(1)
    .map((step) => [path[step]!, path[step]! - path[step - 1]!]);
  const { marks, top } = states(stones, span, options);
  const key = bin
    ? "Reachable states, darker where they are denser, and the route through them"
    : "Reachable states, and the route through them";
  const below = Plot.plot({
    ...shared,
    height: 270,
    marginTop: 34,
    marginBottom: 40,
    y: { domain: [0, top + 1], grid: true, ...wholeTicks("jump") },
    opacity: { range: [0.15, 0.9] },
    marks: [
      Plot.text([key], { frameAnchor: "top", dy: -24 }),
      ...marks,
      Plot.line(route, { stroke: ROUTE, strokeWidth: 2, marker: bin ? null : "dot" }),
      Plot.ruleX(
        stop.map(() => furthest),
        { stroke: STOP, strokeDasharray: "4 3" },
      ),
    ],
  });
  return card([above, below]);
}

function wholeTicks(label: string) {
  return {
    label,
    ticks: 7,
    tickSize: 0,
    tickPadding: 6,
    tickFormat: (at: number) => (Number.isInteger(at) ? at.toLocaleString("en-US") : ""),
  };
}

/** Evenly spaced indexes into a path, with both ends, for at most `most` steps. */
function thin(path: number[], most: number): number[] {
  const jumps = path.length - 1;
  const steps = Math.min(jumps, most);
  return Array.from({ length: steps + 1 }, (_, step) => Math.round((step * jumps) / (steps || 1)));
}

function arcs(path: number[], { first, last }: Span): Plot.Markish[] {
  const ends = thin(path, path.length > MOST_ARCS + 1 ? 24 : MOST_ARCS);
  const hops = ends
    .slice(1)
    .map((end, at): Hop => ({ from: path[ends[at]!]!, to: path[end]!, jumps: end - ends[at]! }));
  const widest = Math.max(...hops.map(({ from, to }) => to - from));
  const height = ({ from, to }: Hop) => Math.sqrt((to - from) / widest);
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
    if (middle - half < clearFrom) return false;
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
function bank(stones: number[], usable: Set<number>, { first, bin }: Span): Plot.Markish[] {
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

/** A dot per state, or a shaded cell per bin of positions and jumps. `top` is the longest jump. */
function states(stones: number[], { first, bin }: Span, options: SolveOptions) {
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
        cell.count += whole ? ones(bits) : 1;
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

function ones(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}
