// The head of every report, whether it goes to a terminal, to Markdown or to a plot.
import { percent } from "@frog-jump/present";
import { isPaired, type Results } from "../results.js";
import { advice } from "./advice.js";
import { disqualified, onSharedRounds } from "./analysis.js";
import { groups } from "./groups.js";
import { answers, loadTimes, omissions } from "./notes.js";

/** Other programs may take this share of the processors, and hardly move a time. */
const QUIET_SHARE = 0.25;

const FORMAT_1 =
  "These results are of format 1: each time is the best of its rounds, ± their spread. The solvers did not take turns, so there are no intervals and no pick.";

export function summarise(results: Results) {
  const paired = isPaired(results);
  const cells = paired ? onSharedRounds(results.cells) : results.cells;
  const run = { timeoutSeconds: results.timeoutSeconds, disqualified: disqualified(cells) };
  // A solver that raced only its older self cannot be ranked against the others.
  const ranked = results.against || !paired ? [] : groups({ ...results, cells });
  return {
    heading: heading(results),
    cells,
    run,
    groups: ranked,
    advice: ranked.map((group) => advice(group, run).text),
    remarks: [
      ...loadTimes(cells),
      ...(results.notes ?? []),
      ...omissions(cells, ranked),
      ...answers(cells),
    ],
  };
}

/** What a reader must know before the figures. */
function heading(results: Results): string[] {
  const { op, node, cpu, cores, seed, commit, interrupted, busyShare = 0 } = results;
  const busy = `The machine was busy: other programs took ${percent(busyShare)} of its processors. These times may be too long.`;
  return [
    `${op} on Node ${node}, ${cpu} (${cores} cores), seed ${seed}, commit ${commit ?? "unknown"}`,
    ...(isPaired(results) ? [] : [FORMAT_1]),
    ...(interrupted ? ["Interrupted: these results are partial."] : []),
    ...(busyShare > QUIET_SHARE ? [busy] : []),
  ];
}
