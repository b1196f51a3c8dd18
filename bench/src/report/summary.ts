// The head of every report, whether it goes to a terminal, to Markdown or to a plot.
import { asReported } from "../format-1.js";
import type { Results } from "../results.js";
import { advice } from "./advice.js";
import { disqualified, onSharedRounds } from "./analysis.js";
import { groups } from "./groups.js";
import { answers, omissions } from "./notes.js";

export function summarise(saved: Results) {
  const results = asReported(saved);
  const cells = onSharedRounds(results.cells);
  const run = { timeoutSeconds: results.timeoutSeconds, disqualified: disqualified(cells) };
  // A solver that raced only its older self cannot be ranked against the others.
  const ranked = results.against ? [] : groups(cells);
  return {
    title: title(results),
    cells,
    run,
    groups: ranked,
    advice: ranked.map((group) => advice(group, run)),
    remarks: [...(results.notes ?? []), ...omissions(cells, ranked), ...answers(cells)],
  };
}

function title({ op, node, cpu, cores, seed, commit, interrupted }: Results): string {
  const setting = `${op} on Node ${node}, ${cpu} (${cores} cores), seed ${seed}, commit ${commit ?? "unknown"}`;
  return interrupted ? `Interrupted: these results are partial. ${setting}` : setting;
}
