// What the plots share: framed panels in rows, and logarithmic scales.
import { page } from "@frog-jump/terminal/svg";
import * as Plot from "@observablehq/plot";

export const WIDTH = 960;

/** The channels that put a mark's items in their panels. `nameOf` gives an item's panel. */
export type Place = <T>(nameOf: (item: T) => string) => Record<"fx" | "fy", (item: T) => number>;

/** A panel for each name, each `height` high, with the options that `draw` returns. */
export function panels(names: string[], height: number, draw: (place: Place) => Plot.PlotOptions) {
  const across = Math.min(names.length, names.length === 4 ? 2 : 3);
  const place: Place = (nameOf) => ({
    fx: (item) => names.indexOf(nameOf(item)) % across,
    fy: (item) => Math.floor(names.indexOf(nameOf(item)) / across),
  });
  const { marks = [], ...options } = draw(place);
  const corner = { frameAnchor: "top-left", dx: 8, dy: 8, fontWeight: "bold" } as const;
  return Plot.plot({
    ...page(WIDTH),
    height: height * Math.ceil(names.length / across) + 46,
    marginRight: 24,
    marginTop: 6,
    marginBottom: 40,
    fx: { axis: null, padding: 0.06 },
    fy: { axis: null, padding: 0.06 },
    ...options,
    marks: [
      Plot.frame({ strokeOpacity: 0.3 }),
      ...marks,
      Plot.text(names, { ...place(String), ...corner }),
    ],
  });
}

/** A logarithmic scale that covers the values, with a tick at each power of ten. */
export function decades(values: number[]) {
  const logs = values.length > 0 ? values.map(Math.log10) : [0];
  const low = Math.floor(Math.min(...logs));
  const high = Math.max(Math.ceil(Math.max(...logs)), low + 1);
  const ticks = Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step));
  return { type: "log" as const, domain: [10 ** low, 10 ** high], ticks, grid: true };
}
