// Which solver to pick for a group of rivers.

import { list, megabytes, times } from "@frog-jump/present";
import { isBaseline } from "../solvers.js";
import { most } from "./analysis.js";
import { contest, leaders } from "./contest.js";
import { range } from "./format.js";
import type { Group } from "./groups.js";
import { type Run, type Standing, standings } from "./standings.js";

/** Where speed does not decide, this is the strategy to use: it has no bad case. */
const USUAL = "auto";
/** A peak of memory is worth a remark if another solver's is this many times less. */
const NOTABLE = 2;
/** Compiled code alone moves a peak by a few megabytes. */
const NOTABLE_BYTES = 8 * 2 ** 20;

/** `pick` is the strategy that it says to use, if any. */
export interface Advice {
  readonly text: string;
  readonly pick?: string;
}

/** The choice is among the solvers that are no baseline, were never wrong, and finished every river. */
export function advice(group: Group, run: Run): Advice {
  const say = (words: string, pick?: string) => ({ text: `${group.name}: ${words}`, pick });
  if (group.onlyMeasured)
    return say(`No pick, since the run was cut short. Rivers measured: ${group.onlyMeasured}.`);
  const offered = standings(group, run).filter(({ solver }) => !isBaseline(solver));
  const field = offered.filter(
    ({ solver, timed }) => !run.disqualified.has(solver) && timed.length === group.rivers.length,
  );
  if (offered.length === 0) return say("Only baselines ran, so there is nothing to choose.");
  if (field.length === 0) return say("No strategy was right and finished every river.");
  if (offered.length === 1) return say(`Only ${field[0]!.solver} ran, besides baselines.`);

  const slowest = ({ timed }: Standing) => most(timed, "medianMs");
  const outcome = contest(field, slowest);
  const names = list(leaders(outcome).map(({ solver }) => solver));
  const atWorst = group.rivers.length > 1 ? " at worst" : "";
  if (outcome.result === "winner") {
    const { best, next } = outcome;
    const why = next
      ? `${times(next.behind.median)} as fast as ${next.entrant.solver}${atWorst} (${range(next.behind)})`
      : "the only strategy that was right and finished";
    return say(`Pick ${best.solver}, ${why}.${leaner(best, field)}`, best.solver);
  }
  if (outcome.result === "level") {
    const usual = outcome.among.find(({ solver }) => solver === USUAL);
    const verdict = `No real difference between ${names}${atWorst}${usual ? `: use ${USUAL}` : ""}.`;
    return say(verdict + leaner(usual ?? outcome.among[0]!, field), usual?.solver);
  }
  const rounds = Math.min(...outcome.among.map((one) => slowest(one).roundsMs.length));
  const more = Math.min(Math.max(3 * rounds, 10), 999);
  return say(`Too noisy to choose between ${names}. Try --rounds ${more}.`);
}

/** A further sentence, if another solver needs much less memory than the choice. */
function leaner(choice: Standing, field: Standing[]): string {
  const peak = ({ timed }: Standing) => most(timed, "peakBytes").peakBytes ?? Number.NaN;
  const leanest = field.reduce((a, b) => (peak(b) < peak(a) ? b : a));
  return peak(choice) > Math.max(NOTABLE * peak(leanest), peak(leanest) + NOTABLE_BYTES)
    ? ` For less memory, use ${leanest.solver}: ${megabytes(peak(leanest))} against ${megabytes(peak(choice))}.`
    : "";
}
