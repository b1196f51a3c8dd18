import { printable } from "@frog-jump/shell";
import { card, page } from "@frog-jump/shell/svg";
import * as Plot from "@observablehq/plot";
import type { Cell, Results } from "../results.js";
import { baselines } from "../solvers.js";
import { groupBy, isTimed } from "./analysis.js";
import { count, duration, riverName } from "./format.js";
import { title } from "./report.js";

const WIDTH = 960;
/** Okabe and Ito's colours, which stay apart for colour-blind readers. */
const COLOURS = ["#009e73", "#0072b2", "#d55e00", "#cc79a7", "#e69f00", "#56b4e9"];
const GREYS = ["#8c8c8c", "#222222"];

/** A panel per river: time against size, log-log, or bars if each river has one size. */
export function plot(results: Results): string {
  const cells = results.cells.map((cell) => ({
    ...cell,
    solver: printable(cell.solver),
    river: printable(cell.river),
  }));
  const rivers = groupBy(cells, ({ river }) => river);
  const solvers = [...new Set(cells.map(({ solver }) => solver))];
  const range = solvers.map(
    (solver, index) =>
      GREYS[baselines().findIndex(({ name }) => name === solver)] ??
      COLOURS[index % COLOURS.length],
  );
  const shared = { ...page(WIDTH), color: { domain: solvers, range }, symbol: { domain: solvers } };
  const oneSize = rivers.every((own) => own.every(({ size }) => size === own[0]!.size));

  const legend = { x: String, frameAnchor: "bottom" } as const;
  const header = Plot.plot({
    ...shared,
    height: oneSize ? 34 : 64,
    margin: 14,
    x: { type: "band", domain: solvers, axis: null },
    marks: [
      Plot.text([`Time per call: ${printable(title(results))}`], { frameAnchor: "top" }),
      oneSize
        ? null
        : Plot.dot(solvers, { ...legend, fill: String, symbol: String, r: 5, dx: -44, dy: -6 }),
      oneSize
        ? null
        : Plot.text(solvers, { ...legend, text: String, textAnchor: "start", dx: -32, dy: -1 }),
    ],
  });
  if (cells.length === 0) return card([header]);

  const across = Math.min(rivers.length, oneSize || rivers.length % 3 === 0 ? 3 : 4);
  const at = new Map(rivers.map(([first], index) => [first!.river, index]));
  const panel = {
    fx: ({ river }: Cell) => at.get(river)! % across,
    fy: ({ river }: Cell) => Math.floor(at.get(river)! / across),
  };
  const { marks, panelHeight, ...scales } = (oneSize ? bars : lines)(cells, solvers, panel);
  const name = {
    text: oneSize ? riverName : "river",
    frameAnchor: "top-left",
    dx: 8,
    dy: 8,
  } as const;
  const panels = Plot.plot({
    ...shared,
    ...scales,
    height: panelHeight * Math.ceil(rivers.length / across) + 50,
    marginRight: 24,
    marginTop: 6,
    marginBottom: 44,
    fx: { axis: null, padding: 0.06 },
    fy: { axis: null, padding: 0.06 },
    marks: [
      Plot.frame({ strokeOpacity: 0.3 }),
      ...marks,
      Plot.text(
        rivers.map(([first]) => first),
        { ...panel, ...name, fontWeight: "bold" },
      ),
    ],
  });
  return card([header, panels]);
}

type Panel = Record<"fx" | "fy", (cell: Cell) => number>;

function lines(cells: Cell[], solvers: string[], panel: Panel) {
  const timed = cells.filter(isTimed);
  const point = { ...panel, x: "size", y: "medianMs" };
  // Where a line stops, the first failure says why: a cross at the top, and its cause in the corner.
  const stops = groupBy(
    cells.filter((cell) => !isTimed(cell)),
    ({ river }) => river,
  ).map((river) => groupBy(river, ({ solver }) => solver).map(([first]) => first!));
  const why = ({ solver, status, size }: Cell) => `× ${solver}: ${status} at ${count(size)}`;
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
    panelHeight: 250,
    marginLeft: 64,
    x: {
      ...decades(cells.map(({ size }) => size)),
      tickFormat: count,
      label: "stones",
      labelAnchor: "center" as const,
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

function bars(cells: Cell[], solvers: string[], panel: Panel) {
  const timed = cells.filter(isTimed);
  const scale = decades(timed.flatMap(({ medianMs }) => [medianMs / 1.5, medianMs]));
  const [least] = scale.domain;
  const label = { ...panel, y: "solver", textAnchor: "start", dx: 4 } as const;
  return {
    panelHeight: 18 * solvers.length + 40,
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
        { ...label, x: least, text: "status", fontStyle: "italic" },
      ),
    ],
  };
}

/** A logarithmic scale that covers the values, with a tick at each power of ten. */
function decades(values: number[]) {
  const logs = values.length > 0 ? values.map(Math.log10) : [0];
  const low = Math.floor(Math.min(...logs));
  const high = Math.max(Math.ceil(Math.max(...logs)), low + 1);
  const ticks = Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step));
  return { type: "log" as const, domain: [10 ** low, 10 ** high], ticks, grid: true };
}
