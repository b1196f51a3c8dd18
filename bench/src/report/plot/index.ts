// The report as a picture: the advice and the ranking, and then a panel for each river.
import { printable } from "@frog-jump/present";
import { prose } from "@frog-jump/present/table";
import { card, page } from "@frog-jump/terminal/svg";
import * as Plot from "@observablehq/plot";
import type { Results } from "../../results.js";
import { groupBy } from "../analysis.js";
import { summarise } from "../summary.js";
import { WIDTH } from "./layout.js";
import { rankingBars } from "./ranking.js";
import { sizeLines, timeBars } from "./rivers.js";

const LINE_HEIGHT = 19;

export function plot(results: Results): string {
  const { title, cells, run, groups, advice, remarks } = summarise(results);
  const shown = cells.map((cell) => ({
    ...cell,
    solver: printable(cell.solver),
    river: printable(cell.river),
  }));
  const rivers = groupBy(shown, ({ river }) => river);
  const oneSize = rivers.filter((own) => own.every(({ size }) => size === own[0]!.size));
  const manySizes = rivers.filter((own) => !oneSize.includes(own));

  const section = <T>(items: T[], heading: string, draw: (items: T[]) => Drawing[]) =>
    items.length > 0 ? [text([heading], "bold"), ...draw(items)] : [];
  return card([
    ...section(advice, "Which strategy?", (lines) => [text(lines)]),
    ...section(groups, "Times faster than the textbook (log scale; longer is better)", () => [
      rankingBars(groups, run),
    ]),
    ...section(manySizes, "Time for one river, by size (log scales; lower is better)", sizeLines),
    ...section(oneSize, "Time for one river (log scale; shorter is better)", timeBars),
    text([...remarks, title]),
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
