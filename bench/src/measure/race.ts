// Times solvers in turns. A machine's speed drifts, but it is nearly the same for all the turns
// of one round, so a ratio within a round holds. Each round starts new processes, since each one
// compiles a little differently.
import { median } from "simple-statistics";
import { contest, leaders } from "../report/contest.js";
import { isBaseline } from "../solvers.js";
import type { Stopwatch } from "./stopwatch.js";

const SLICE_MS = 10;
/** A call this long is timed once a round. */
const LONG_MS = 250;
/** A solver this many times behind, with calls longer than a slice, makes one call a round. */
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
}

/** Enough to rank solvers. */
export const RANKING: Effort = {
  warmUpMs: 80,
  turns: 3,
  leastRounds: 3,
  furtherSeconds: 1.2,
  mostRounds: 12,
  all: false,
};

/** Enough to tell two versions of one apart. A process now and then gets slower code, hence many rounds. */
export const DUEL: Effort = {
  warmUpMs: LONG_WARM_UP_MS,
  turns: 6,
  leastRounds: 8,
  furtherSeconds: 3,
  mostRounds: 30,
  all: true,
};

/** About how long a race of so many solvers takes, if their calls are short. */
export function usualSeconds(solvers: number, effort: Effort): number {
  const { warmUpMs, turns, leastRounds, furtherSeconds, all } = effort;
  const roundMs = solvers * (START_MS + warmUpMs + turns * SLICE_MS);
  return (leastRounds * roundMs) / 1000 + furtherSeconds * (all ? 1 : 0.5);
}

/** Fills in `roundsMs`. One that stops never rejoins, so equal indexes are the same round. */
export async function race(
  stopwatches: Stopwatch[],
  effort: Effort,
  onRound: (round: number, field: Stopwatch[]) => void,
): Promise<void> {
  const behind = new Set<Stopwatch>();
  let field = stopwatches;
  let rounds = 0;
  const running = () => field.filter(({ failure }) => !failure);
  const round = async () => {
    onRound(++rounds, running());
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
    await Promise.all(stopwatches.map((stopwatch) => stopwatch.stop()));
  }
}

/** Those far `behind` keep their process, and are not warmed up again. */
async function runRound(field: Stopwatch[], behind: Set<Stopwatch>, effort: Effort): Promise<void> {
  const { turns } = effort;
  const warmUpMs = field[0]!.rivers > 1 ? LONG_WARM_UP_MS : effort.warmUpMs;
  const fresh = field.filter((stopwatch) => !behind.has(stopwatch));
  await Promise.all(fresh.map((stopwatch) => stopwatch.stop().then(() => stopwatch.load())));
  for (const stopwatch of fresh) await stopwatch.weigh();
  /** How a round is spent depends on the time of a whole pass over the rivers. */
  const pass = async (stopwatch: Stopwatch, ms: number) =>
    ((await stopwatch.sample(ms)) ?? Infinity) * stopwatch.rivers;
  const warm = new Map<Stopwatch, number>();
  for (const stopwatch of fresh) warm.set(stopwatch, await pass(stopwatch, warmUpMs));

  const times = new Map(field.map((stopwatch) => [stopwatch, [] as number[]]));
  const best = Math.min(...warm.values());
  for (const [stopwatch, ms] of warm) {
    if (ms > Math.max(FAR_BEHIND * best, SLICE_MS) && !stopwatch.roundsMs.length)
      behind.add(stopwatch);
    // A warm-up of a long call or two is as good as a turn.
    if (ms > warmUpMs / 2) times.get(stopwatch)!.push(ms);
  }
  // Long calls take fewer turns, which leaves time for more rounds.
  for (let turn = 0; turn < turns * Math.min(SLICE_MS / best, 1) || turn < 1; turn++) {
    for (const stopwatch of turn % 2 ? field : field.toReversed()) {
      const own = times.get(stopwatch)!;
      if (own.length > 0 && (behind.has(stopwatch) || own[0]! > LONG_MS)) continue;
      own.push(await pass(stopwatch, SLICE_MS));
    }
  }
  for (const [stopwatch, own] of times)
    if (!stopwatch.failure) stopwatch.roundsMs.push(median(own) / stopwatch.rivers);
}

/** The solvers that the advice could still pick. */
function unsettled(field: Stopwatch[]): Stopwatch[] {
  const candidates = field.filter(({ solution }) => !isBaseline(solution.name));
  return candidates.length > 0 ? leaders(contest(candidates, (stopwatch) => [stopwatch])) : [];
}
