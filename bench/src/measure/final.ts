// The final of a set of rivers. The heats have timed every solver on every river. Now the contenders'
// slowest cells take turns in the same rounds, so that worst cases on different rivers are paired too.
// A semi-final of one such round first finds which cells those are, since heats at different moments are rough.
// The final's figures come from its own rounds alone: a cell that got there by a slow round takes no bias with it.
import { disqualified, groupBy, isTimed } from "../report/analysis.js";
import { contest } from "../report/contest.js";
import { riverName } from "../report/format.js";
import { choosable, standings } from "../report/standings.js";
import type { Cell, TimedCell } from "../results.js";
import type { Entrant } from "./entrant.js";

/** One round on a shared machine can be off by nearly twice. So all that is within this of the best goes on. */
const NEAR = 2.5;
/** The most cells of one solver that go on. One more than is needed allows for a round that was held up. */
const IN_SEMI_FINAL = 5;
const IN_FINAL = 2;
/** On one river, a lead that is surely this great needs no more rounds. It is so far from any margin that to stop misleads nobody. */
const CLEAR_LEAD = 1.5;

/** The cells of `set` that go on from the heats. `all` are the run's, where a solver may have been wrong. */
export function semiFinalists(set: Cell[], all: Cell[]): TimedCell[] {
  const telling = (river: Cell[]) => river.some(isTimed) && !river[0]!.shortcut;
  const group = { rivers: groupBy(set, riverName).filter(telling) };
  const run = { disqualified: disqualified(all) };
  const slowestFirst = choosable(standings(group, run), group, run).map(({ timed }) =>
    timed.toSorted((a, b) => b.medianMs - a.medianMs),
  );
  if (slowestFirst.length < 2) return [];
  const worstMs = (own: TimedCell[]) => own[0]!.medianMs;
  // The runner-up goes on in any case, since the advice says how far behind it is.
  return slowestFirst
    .filter((own, place) => place < 2 || worstMs(own) <= NEAR * worstMs(slowestFirst[0]!))
    .flatMap((own) => own.slice(0, IN_SEMI_FINAL));
}

/** Whether some solver has more cells than may go to the final. */
export function needsSemiFinal(cells: Pick<Cell, "solver">[]): boolean {
  return groupBy(cells, ({ solver }) => solver).some((own) => own.length > IN_FINAL);
}

/** Those that go on from the semi-final. */
export function finalists(entrants: Entrant[]): Entrant[] {
  const timed = entrants.filter(({ failure }) => !failure);
  return groupBy(timed, ({ solution }) => solution.name).flatMap((own) =>
    own.sort((a, b) => b.roundsMs[0]! - a.roundsMs[0]!).slice(0, IN_FINAL),
  );
}

/** With several cells for a solver, the rounds must also show which is its slowest, so that final is never cut short. */
export function hasClearLeader(entrants: Entrant[]): boolean {
  const running = entrants.filter(({ failure }) => !failure);
  if (groupBy(running, ({ solution }) => solution.name).length < running.length) return false;
  const outcome = contest(running, (entrant) => entrant);
  return outcome.result === "winner" && (outcome.next?.behind.low ?? Infinity) > CLEAR_LEAD;
}
