// Which solver to pick for a group of rivers.

import { duration, list, megabytes, times } from "@frog-jump/present";
import { isBaseline } from "../solvers.js";
import { most } from "./analysis.js";
import { contest, leaders } from "./contest.js";
import { range, riverName } from "./format.js";
import type { Group } from "./groups.js";
import { type Run, type Standing, standings } from "./standings.js";

/** Where speed does not decide, this is the strategy to use: it has no bad case. */
const USUAL = "auto";
/** A slowest time or a peak of memory is worth a remark if another solver's is this many times less. */
const NOTABLE = 2;
/** Compiled code alone moves a peak by a few megabytes. */
const NOTABLE_BYTES = 8 * 2 ** 20;

/** The choice is among the solvers that are no baseline, were never wrong, and finished every river. */
export function advice(group: Group, run: Run): string {
  const offered = standings(group, run).filter(({ solver }) => !isBaseline(solver));
  const field = offered.filter(
    ({ solver, timed }) => !run.disqualified.has(solver) && timed.length === group.rivers.length,
  );
  const say = (...sentences: string[]) => `${group.name}: ${sentences.join(" ")}`;
  if (offered.length === 0) return say("Only baselines ran, so there is nothing to choose.");
  if (field.length === 0) return say("No strategy was right and finished every river.");
  if (offered.length === 1) return say(`Only ${field[0]!.solver} ran, besides baselines.`);

  const outcome = contest(field, ({ timed }) => timed);
  const names = leaders(outcome).map(({ solver }) => solver);
  if (outcome.result === "winner") {
    const { best, next } = outcome;
    if (!next) return say(`Pick ${best.solver}, the only strategy that was right and finished.`);
    const lead = `${times(next.behind.median)} as fast as ${next.entrant.solver} (${range(next.behind)})`;
    const typically = group.rivers.length > 1 ? "typically " : "";
    return say(`Pick ${best.solver}, ${typically}${lead}.`, ...caveats(best, field));
  }
  if (outcome.result === "level") {
    const usual = outcome.among.find(({ solver }) => solver === USUAL);
    return say(
      `No real difference between ${list(names)}${usual ? `: use ${USUAL}` : ""}.`,
      ...caveats(usual ?? outcome.among[0]!, field),
    );
  }
  const rounds = outcome.among.flatMap(({ timed }) => timed.map(({ roundsMs }) => roundsMs.length));
  const more = Math.min(Math.max(3 * Math.min(...rounds), 10), 999);
  return say(`Too noisy to choose between ${list(names)}. Try --rounds ${more}.`);
}

/** Where the choice is much worse than another solver: in its slowest time, or in memory. */
function caveats(choice: Standing, field: Standing[]): string[] {
  const least = (of: (standing: Standing) => number) =>
    field.reduce((a, b) => (of(b) < of(a) ? b : a));
  const slowest = ({ timed }: Standing) => most(timed, "medianMs");
  const peak = ({ timed }: Standing) => most(timed, "peakBytes").peakBytes ?? Number.NaN;
  const steadiest = least((standing) => slowest(standing).medianMs);
  const leanest = least(peak);

  const remarks: string[] = [];
  const [own, other] = [slowest(choice), slowest(steadiest)];
  if (own.medianMs > NOTABLE * other.medianMs)
    remarks.push(
      `But ${own.solver} takes ${duration(own.medianMs)} on ${riverName(own)}, and ${other.solver} never over ${duration(other.medianMs)}.`,
    );
  if (peak(choice) > Math.max(NOTABLE * peak(leanest), peak(leanest) + NOTABLE_BYTES))
    remarks.push(
      `For less memory, use ${leanest.solver}: ${megabytes(peak(leanest))} against ${megabytes(peak(choice))}.`,
    );
  return remarks;
}
