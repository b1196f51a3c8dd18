// Times solvers in turns. A machine's speed drifts, but it is nearly the same for all the turns
// of one round, so a ratio within a round holds. Each round starts new processes, since each one
// compiles a little differently.
import { inTurns } from "@frog-jump/runner";
import { median } from "simple-statistics";
import { contest, leaders } from "../report/contest.js";
import { isBaseline } from "../solvers.js";
import { type Entrant, TURN_MS } from "./entrant.js";

/** A call this long is timed once a round. */
const LONG_MS = 250;
/** A solver this many times behind, with passes longer than two turns, makes one pass a round. */
const FAR_BEHIND = 10;
/** Some code is still being compiled after 80 ms, above all on a batch, whose rivers take many paths. */
const LONG_WARM_UP_MS = 200;
/** About what it takes to start a process, and give it the rivers. */
const START_MS = 70;

export interface Effort {
  readonly warmUpMs: number;
  readonly turns: number;
  readonly leastRounds: number;
  /** Further rounds start only for this long. */
  readonly furtherSeconds: number;
  readonly mostRounds: number;
  /** True if every solver takes the further rounds, and not only those that may be the fastest. */
  readonly all: boolean;
  /** If set, processes start one at a time, which is slower, and the time to load is taken. */
  readonly timesLoading?: boolean;
}

/** Enough to rank solvers. */
export const RANKING: Effort = {
  warmUpMs: 80,
  turns: 6,
  leastRounds: 3,
  furtherSeconds: 1.2,
  mostRounds: 12,
  all: false,
};

/** Enough to tell two versions of one apart. A process now and then gets slower code, hence many rounds. */
export const DUEL: Effort = {
  warmUpMs: LONG_WARM_UP_MS,
  turns: 12,
  leastRounds: 8,
  furtherSeconds: 3,
  mostRounds: 30,
  all: true,
};

/** About how long a race of so many solvers takes, if their calls are short. */
export function usualSeconds(solvers: number, effort: Effort): number {
  const { warmUpMs, turns, leastRounds, furtherSeconds, all } = effort;
  const roundMs = solvers * (START_MS + warmUpMs + turns * TURN_MS);
  return (leastRounds * roundMs) / 1000 + furtherSeconds * (all ? 1 : 0.5);
}

/** Fills in `roundsMs`. One that stops never rejoins, so equal indexes are the same round. */
export async function race(
  entrants: Entrant[],
  effort: Effort,
  onRound: (round: number, field: Entrant[]) => void | Promise<void>,
): Promise<void> {
  const behind = new Set<Entrant>();
  let field = entrants;
  let rounds = 0;
  const running = () => field.filter(({ failure }) => !failure);
  const round = async () => {
    rounds++;
    await onRound(rounds, running());
    await runRound(rounds % 2 ? running() : running().toReversed(), behind, effort);
  };
  try {
    while (rounds < effort.leastRounds && running().length > 0) await round();
    // Who goes on is settled once. Stopping when the interval looks good would bias it.
    if (!effort.all) field = unsettled(running());
    const deadline = performance.now() + 1000 * effort.furtherSeconds;
    while (rounds < effort.mostRounds && running().length > 1 && performance.now() < deadline)
      await round();
  } finally {
    await Promise.all(entrants.map((entrant) => entrant.stop()));
  }
}

/** Solvers that the first round finds far behind are added to `behind`. They keep their process, and are not warmed up again. */
async function runRound(field: Entrant[], behind: Set<Entrant>, effort: Effort): Promise<void> {
  const { turns } = effort;
  const warmUpMs = field[0]!.rivers > 1 ? LONG_WARM_UP_MS : effort.warmUpMs;
  const fresh = field.filter((entrant) => !behind.has(entrant));
  if (effort.timesLoading) {
    for (const entrant of fresh) await entrant.restartAlone();
  } else await Promise.all(fresh.map((entrant) => entrant.restart()));
  for (const entrant of fresh) await entrant.runCold();
  /** Takes a turn, and returns the time of one pass over all the rivers. */
  const pass = async (entrant: Entrant, ms?: number) =>
    ((await entrant.turn(ms)) ?? Infinity) * entrant.rivers;
  const warm = new Map<Entrant, number>();
  for (const entrant of fresh) warm.set(entrant, await pass(entrant, warmUpMs));

  const times = new Map(field.map((entrant) => [entrant, [] as number[]]));
  const best = Math.min(...warm.values());
  for (const [entrant, ms] of warm) {
    if (ms > Math.max(FAR_BEHIND * best, 2 * TURN_MS) && !entrant.roundsMs.length)
      behind.add(entrant);
    // A warm-up of a long call or two is as good as a turn.
    if (ms > warmUpMs / 2) times.get(entrant)!.push(ms);
  }
  // Long calls take fewer turns, which leaves time for more rounds.
  const goesOn = (turn: number) => turn < Math.max(turns * Math.min(TURN_MS / best, 1), 1);
  const take = async (entrant: Entrant) => {
    const own = times.get(entrant)!;
    const isDone = own.length > 0 && (behind.has(entrant) || own[0]! > LONG_MS);
    if (!isDone) own.push(await pass(entrant));
  };
  await inTurns(field.toReversed(), take, goesOn);
  for (const [entrant, own] of times)
    if (!entrant.failure) entrant.roundsMs.push(median(own) / entrant.rivers);
}

/** The solvers that the advice could still pick. */
function unsettled(field: Entrant[]): Entrant[] {
  const candidates = field.filter(({ solution }) => !isBaseline(solution.name));
  return candidates.length > 0 ? leaders(contest(candidates, (entrant) => entrant)) : [];
}
