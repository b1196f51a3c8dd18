// Draws a river: its stones and a route above, and the reachable states below.
import { solve } from "@frog-jump/bitset-dp";
import type { Outcome, SolveOptions } from "@frog-jump/core-types";
import { sceneOf } from "@frog-jump/explain";
import { card, page } from "@frog-jump/terminal/svg";
import * as Plot from "@observablehq/plot";
import { COLUMNS, MOST_ARCS, MOST_STONES, ROUTE, STOP, WIDTH } from "./layout.js";
import { arcs, bank, thin } from "./route.js";
import { states } from "./states.js";

export function plot(stones: number[], outcome: Outcome, options: SolveOptions): string {
  const first = stones[0]!;
  const furthest = outcome.crossable ? stones.at(-1)! : outcome.furthest;
  const across = (reached: number[]) =>
    ((outcome.crossable ? outcome : solve(reached, options)) as { path: number[] }).path;
  const { path, usable, next } = sceneOf(stones, furthest, across, options);
  // A far bank that is very far would squeeze all the rest into one pixel.
  const last = Math.min(stones.at(-1)!, furthest + 3 * (furthest - first) + 20);
  const shown = stones.filter((at) => at <= last);
  const bin = shown.length > MOST_STONES ? Math.ceil((last - first + 1) / COLUMNS) : undefined;
  const span = { first, last, bin };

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
      ...bank(shown, usable, span),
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
    opacity: { range: [0.08, 0.5] },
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
