import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { Results, TimedCell } from "../results.js";
import { baselines } from "../solvers.js";
import { isTimed } from "./analysis.js";
import { count, duration } from "./format.js";
import { title } from "./table.js";

const WIDTH = 960;
const PANEL_HEIGHT = 230;
const HEADER_HEIGHT = 64;
/** Okabe and Ito's colours, which stay apart for colour-blind readers. */
const COLOURS = ["#009e73", "#0072b2", "#d55e00", "#cc79a7", "#e69f00", "#56b4e9"];
const GREYS = ["#8c8c8c", "#222222"];

/** Time against size, log-log, a panel per river. The white card keeps it readable on any page. */
export function plot(results: Results): string {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const cells = results.cells.filter(isTimed);
  const rivers = [...new Set(cells.map(({ river }) => river))];
  const solvers = [...new Set(cells.map(({ solver }) => solver))];
  const range = solvers.map(
    (solver, index) =>
      GREYS[baselines.findIndex(({ name }) => name === solver)] ?? COLOURS[index % COLOURS.length],
  );
  const shared = {
    document,
    width: WIDTH,
    color: { domain: solvers, range },
    symbol: { domain: solvers },
  };

  const header = Plot.plot({
    ...shared,
    height: HEADER_HEIGHT,
    margin: 14,
    x: { type: "band", domain: solvers, axis: null },
    marks: [
      Plot.text([`Time per call against stones: ${title(results)}`], { frameAnchor: "top" }),
      Plot.dot(solvers, {
        x: String,
        fill: String,
        symbol: String,
        r: 5,
        frameAnchor: "bottom",
        dx: -44,
        dy: -6,
      }),
      Plot.text(solvers, {
        x: String,
        text: String,
        textAnchor: "start",
        frameAnchor: "bottom",
        dx: -32,
        dy: -1,
      }),
    ],
  });

  const across = Math.max(1, Math.min(rivers.length, rivers.length % 3 === 0 ? 3 : 4));
  const height = PANEL_HEIGHT * Math.ceil(rivers.length / across) + 50;
  const panel = {
    fx: ({ river }: { river: string }) => rivers.indexOf(river) % across,
    fy: ({ river }: { river: string }) => Math.floor(rivers.indexOf(river) / across),
  };
  const point = { ...panel, x: "size", y: "medianMs" };
  const names = rivers.map((river) => ({ river }));
  const panels = Plot.plot({
    ...shared,
    height,
    marginLeft: 64,
    marginRight: 16,
    marginTop: 6,
    marginBottom: 44,
    fx: { axis: null, padding: 0.06 },
    fy: { axis: null, padding: 0.06 },
    x: {
      ...decades(cells, "size"),
      tickFormat: count,
      label: "stones",
      labelAnchor: "center",
      inset: 14,
    },
    y: { ...decades(cells, "medianMs"), tickFormat: duration, label: null, inset: 6 },
    marks: [
      Plot.frame({ strokeOpacity: 0.3 }),
      Plot.line(cells, { ...point, stroke: "solver", strokeWidth: 2 }),
      Plot.dot(cells, { ...point, fill: "solver", symbol: "solver", r: 3.5 }),
      Plot.text(names, {
        ...panel,
        text: "river",
        frameAnchor: "top-left",
        dx: 8,
        dy: 8,
        fontWeight: "bold",
      }),
    ],
  });
  for (const part of [header, panels]) part.setAttribute("font-size", "12");
  panels.setAttribute("y", `${HEADER_HEIGHT}`);

  const size = `width="${WIDTH}" height="${HEADER_HEIGHT + height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${WIDTH} ${HEADER_HEIGHT + height}" color="#222">
<rect ${size} rx="8" fill="#fff"/>
${header.outerHTML}
${panels.outerHTML}
</svg>
`;
}

/** A logarithmic scale that covers the values, with a tick at each power of ten. */
function decades(cells: TimedCell[], field: "size" | "medianMs"): Plot.ScaleOptions {
  const logs = cells.length > 0 ? cells.map((cell) => Math.log10(cell[field])) : [0];
  const low = Math.floor(Math.min(...logs));
  const high = Math.max(Math.ceil(Math.max(...logs)), low + 1);
  const ticks = Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step));
  return { type: "log", domain: [10 ** low, 10 ** high], ticks, grid: true };
}
