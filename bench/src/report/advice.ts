// Which solver to pick for a group of rivers.

import { list, megabytes, times } from "@frog-jump/present";
import { isBaseline } from "../solvers.js";
import { most } from "./analysis.js";
import { contest, differenceInFinal, type Winner } from "./contest.js";
import { range } from "./format.js";
import type { Group } from "./groups.js";
import { ratio, type Times } from "./ratio.js";
import { choosable, type Run, type Standing, standings } from "./standings.js";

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
  const field = choosable(offered, group, run);
  if (offered.length === 0) return say("Only baselines ran, so there is nothing to choose.");
  if (field.length === 0) return say("No strategy was right and finished every river.");
  if (offered.length === 1) return say(`Only ${field[0]!.solver} ran, besides baselines.`);

  const finalists = field.filter(({ final }) => final);
  const atWorst = group.rivers.length > 1 ? " at worst" : "";
  // Results that were saved before there were finals, or are filtered, go by the heats.
  const { text, choice } =
    finalists.length > 1 ? fromFinal(finalists, atWorst) : fromHeats(field, atWorst);
  return say(text + (choice ? leaner(choice, field) : ""), choice?.solver);
}

interface Finding {
  readonly text: string;
  /** The strategy to set the others beside. */
  readonly choice?: Standing;
}

function fromHeats(field: Standing[], atWorst: string): Finding {
  const slowest = ({ timed }: Standing) => most(timed, "medianMs");
  const outcome = contest(field, slowest);
  if (outcome.result === "winner") return winner(outcome, atWorst);
  const { among } = outcome;
  return outcome.result === "level" ? level(among, atWorst) : { text: tooNoisy(among, slowest) };
}

/** It always has a choice. */
function fromFinal(finalists: Standing[], atWorst: string): Finding {
  const slowest = ({ final }: Standing) => final!;
  const outcome = contest(finalists, slowest, differenceInFinal);
  if (outcome.result === "winner") return winner(outcome, atWorst);
  const choice = preferred(outcome.among);
  const others = outcome.among.filter((other) => other !== choice);
  const among = [choice, ...others];
  if (outcome.result === "noisy")
    return { text: `${tooNoisy(among, slowest)} Until then, use ${choice.solver}.`, choice };
  const gaps = others.map(
    (other) => `${other.solver} takes ${range(ratio(slowest(other), slowest(choice)))}`,
  );
  return { text: `${level(among, atWorst).text} ${list(gaps)} times as long.`, choice };
}

function winner({ best, next }: Winner<Standing>, atWorst: string): Finding {
  const why = next
    ? `${times(next.behind.median)} as fast as ${next.entrant.solver}${atWorst} (${range(next.behind)})`
    : "the only strategy that was right and finished";
  return { text: `Pick ${best.solver}, ${why}.`, choice: best };
}

function level(among: Standing[], atWorst: string): Finding {
  const choice = preferred(among);
  const use = choice.solver === USUAL ? `: use ${USUAL}` : "";
  return { text: `No real difference between ${namesOf(among)}${atWorst}${use}.`, choice };
}

function tooNoisy(among: Standing[], timesOf: (standing: Standing) => Times): string {
  const rounds = Math.min(...among.map((one) => timesOf(one).roundsMs.length));
  const more = Math.min(Math.max(3 * rounds, 10), 999);
  return `Too noisy to choose between ${namesOf(among)}. Try --rounds ${more}.`;
}

/** Of strategies that cannot be told apart, with the fastest first. */
function preferred(among: Standing[]): Standing {
  return among.find(({ solver }) => solver === USUAL) ?? among[0]!;
}

function namesOf(among: Standing[]): string {
  return list(among.map(({ solver }) => solver));
}

/** A further sentence, if another solver needs much less memory than the choice. */
function leaner(choice: Standing, field: Standing[]): string {
  const peak = ({ timed }: Standing) => most(timed, "peakBytes").peakBytes ?? Number.NaN;
  const leanest = field.reduce((a, b) => (peak(b) < peak(a) ? b : a));
  return peak(choice) > Math.max(NOTABLE * peak(leanest), peak(leanest) + NOTABLE_BYTES)
    ? ` For less memory, use ${leanest.solver}: ${megabytes(peak(leanest))} against ${megabytes(peak(choice))}.`
    : "";
}
