// The report as a picture: the advice and the ranking, and then a panel for each river.
import { printable } from "@frog-jump/present";
import { prose } from "@frog-jump/present/table";
import { card, page } from "@frog-jump/terminal/svg";
import * as Plot from "@observablehq/plot";
import type { Cell, Results } from "../../results.js";
import { groupBy } from "../analysis.js";
import { riverName } from "../format.js";
import { standings } from "../standings.js";
import { summarise } from "../summary.js";
import { WIDTH } from "./layout.js";
import { sizeLines, timeBars } from "./rivers.js";

const LINE_HEIGHT = 19;

export function plot(results: Results): string {
  const { heading, cells, run, groups, advice, remarks } = summarise(results);
  const shown = (cell: Cell) => ({
    ...cell,
    solver: printable(cell.solver),
    river: printable(cell.river),
  });
  const worstCases = groups
    .filter(({ rivers }) => rivers.length > 1)
    .map((group) => ({
      name: printable(group.name),
      cells: standings(group, run).map(({ worst }) => shown(worst)),
    }));
  const rivers = groupBy(cells.map(shown), ({ river }) => river);
  const manySizes = rivers.filter((own) => own.some(({ size }) => size !== own[0]!.size));
  const oneSize = rivers
    .filter((own) => !manySizes.includes(own))
    .map((own) => ({ name: riverName(own[0]!), cells: own }));

  const section = <T>(items: T[], title: string, draw: (items: T[]) => Drawing[]) =>
    items.length > 0 ? [text([title], "bold"), ...draw(items)] : [];
  return card([
    text(heading),
    ...section(advice, "Which strategy?", (lines) => [text(lines)]),
    ...section(worstCases, "Each solver's slowest time (log scale; shorter is better)", timeBars),
    ...section(manySizes, "Time for one river, by size (log scales; lower is better)", sizeLines),
    ...section(oneSize, "Time for one river (log scale; shorter is better)", timeBars),
    ...(remarks.length > 0 ? [text(remarks)] : []),
  ]);
}

type Drawing = ReturnType<typeof Plot.plot>;

function text(sentences: string[], fontWeight = "normal"): Drawing {
  const lines = prose(sentences).split("\n");
  const placed = { frameAnchor: "left", y: Plot.indexOf, fontSize: 14, fontWeight } as const;
  return Plot.plot({
    ...page(WIDTH),
    height: LINE_HEIGHT * lines.length + 14,
    margin: 20,
    marginTop: 12,
    marginBottom: 2,
    y: { type: "band", axis: null },
    marks: [Plot.text(lines, { ...placed, text: String })],
  });
}
