import { printable } from "@frog-jump/present";
import * as Plot from "@observablehq/plot";
import { statusOf } from "../format.js";
import type { Group } from "../groups.js";
import { showSpeedUp } from "../ranking.js";
import { type Run, standings } from "../standings.js";
import { colourOf } from "./colours.js";
import { decades, panels } from "./layout.js";

/** A panel for each group, with a bar for each solver's typical speed-up, best first. */
export function rankingBars(groups: Group[], run: Run) {
  const bars = groups.flatMap((group) =>
    standings(group, run).map(({ solver, typical, failed }, rank) => {
      const failure = failed[0] ? ` (${failed.length} ${statusOf(failed[0])})` : "";
      return {
        group: printable(group.name),
        rank,
        colour: colourOf(printable(solver)),
        times: typical?.times,
        label: printable(`${solver} ${showSpeedUp(typical)}${failure}`),
      };
    }),
  );
  const scale = decades(bars.flatMap(({ times }) => (times ? [times / 1.2, times] : [])));
  const [least] = scale.domain;
  const ranks = Math.max(...bars.map(({ rank }) => rank + 1));
  const names = groups.map(({ name }) => printable(name));
  return panels(names, 18 * ranks + 40, (place) => {
    const row = { ...place(({ group }: { group: string }) => group), y: "rank" };
    return {
      marginLeft: 20,
      x: { ...scale, tickFormat: (times: number) => `${times}×`, label: null, insetRight: 120 },
      y: { axis: null, insetTop: 24, insetBottom: 4 },
      color: { type: "identity" },
      marks: [
        Plot.barX(bars, { ...row, x1: least, x2: "times", fill: "colour" }),
        Plot.text(bars, {
          ...row,
          x: ({ times }) => times ?? least,
          text: "label",
          textAnchor: "start",
          dx: 4,
        }),
      ],
    };
  });
}
