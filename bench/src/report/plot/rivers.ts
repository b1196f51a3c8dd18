// A panel for each river, with every solver's time.

import { count, duration } from "@frog-jump/present";
import { page } from "@frog-jump/terminal/svg";
import * as Plot from "@observablehq/plot";
import type { Cell } from "../../results.js";
import { groupBy, isTimed } from "../analysis.js";
import { statusOf } from "../format.js";
import { colourOf } from "./colours.js";
import { decades, panels, WIDTH } from "./layout.js";

type Panel = Record<"fx" | "fy", (cell: Cell) => number>;

/** Time against size, under a key to the lines. It takes the cells of each river. */
export function sizeLines(rivers: Cell[][]) {
  const solvers = solversOn(rivers);
  const entry = { x: String, frameAnchor: "middle" } as const;
  const key = Plot.plot({
    ...page(WIDTH),
    ...styles(solvers),
    height: 28,
    margin: 8,
    x: { type: "band", domain: solvers, axis: null },
    marks: [
      Plot.dot(solvers, { ...entry, fill: String, symbol: String, r: 5, dx: -40 }),
      Plot.text(solvers, { ...entry, text: String, textAnchor: "start", dx: -32, fontSize: 10 }),
    ],
  });
  const nameOf = ({ river }: Cell) => river;
  const names = rivers.map(([cell]) => nameOf(cell!));
  return [key, panels(names, 250, (place) => lines(rivers.flat(), solvers, place(nameOf)))];
}

/** A panel for each set, with a bar for each of its cells. */
export function timeBars(sets: { name: string; cells: Cell[] }[]) {
  const all = sets.flatMap(({ cells }) => cells);
  const solvers = solversOn([all]);
  const nameOf = (cell: Cell) => sets.find(({ cells }) => cells.includes(cell))!.name;
  const names = sets.map(({ name }) => name);
  return [panels(names, 18 * solvers.length + 40, (place) => bars(all, solvers, place(nameOf)))];
}

function solversOn(rivers: Cell[][]): string[] {
  return [...new Set(rivers.flat().map(({ solver }) => solver))];
}

function styles(solvers: string[]): Plot.PlotOptions {
  return { color: { domain: solvers, range: solvers.map(colourOf) }, symbol: { domain: solvers } };
}

function lines(cells: Cell[], solvers: string[], panel: Panel): Plot.PlotOptions {
  const timed = cells.filter(isTimed);
  const point = { ...panel, x: "size", y: "medianMs" };
  // Where a line stops, the first failure says why: a cross at the top, and its cause in the corner.
  const stops = groupBy(
    cells.filter((cell) => !isTimed(cell)),
    ({ river }) => river,
  ).map((river) => groupBy(river, ({ solver }) => solver).map(([first]) => first!));
  const why = (cell: Cell) => `× ${cell.solver}: ${statusOf(cell)} at ${count(cell.size)}`;
  const failures = solvers.flatMap((_, row) => {
    const own = stops.flatMap((river) => river[row] ?? []);
    return [
      Plot.text(own, {
        ...panel,
        text: why,
        fill: "solver",
        fontSize: 10,
        frameAnchor: "bottom-right",
        dx: -5,
        dy: -5 - 11 * row,
      }),
      Plot.text(own, {
        ...panel,
        x: "size",
        text: () => "×",
        fill: "solver",
        fontSize: 16,
        frameAnchor: "top",
        dx: -9 * row,
      }),
    ];
  });
  return {
    ...styles(solvers),
    marginLeft: 64,
    x: {
      ...decades(cells.map(({ size }) => size)),
      tickFormat: count,
      label: "stones",
      labelAnchor: "center",
      inset: 14,
    },
    y: {
      ...decades(timed.map(({ medianMs }) => medianMs)),
      tickFormat: duration,
      label: null,
      insetTop: 14,
      insetBottom: 14,
    },
    marks: [
      Plot.line(timed, { ...point, stroke: "solver", strokeWidth: 2 }),
      Plot.dot(timed, { ...point, fill: "solver", symbol: "solver", r: 3.5 }),
      ...failures,
    ],
  };
}

function bars(cells: Cell[], solvers: string[], panel: Panel): Plot.PlotOptions {
  const timed = cells.filter(isTimed);
  const scale = decades(timed.flatMap(({ medianMs }) => [medianMs / 1.5, medianMs]));
  const [least] = scale.domain;
  const label = { ...panel, y: "solver", textAnchor: "start", dx: 4 } as const;
  return {
    ...styles(solvers),
    marginLeft: 16 + 7 * Math.min(Math.max(...solvers.map(({ length }) => length)), 30),
    x: {
      ...scale,
      ticks: scale.ticks.filter((_, step) => step % 2 === 0),
      tickFormat: duration,
      label: null,
      insetRight: 50,
    },
    y: { domain: solvers, label: null, insetTop: 22, tickSize: 0 },
    marks: [
      Plot.barX(timed, { ...panel, x1: least, x2: "medianMs", y: "solver", fill: "solver" }),
      Plot.text(timed, { ...label, x: "medianMs", text: ({ medianMs }) => duration(medianMs) }),
      Plot.text(
        cells.filter((cell) => !isTimed(cell)),
        { ...label, x: least, text: statusOf, fontStyle: "italic" },
      ),
    ],
  };
}
