// Times solvers in turns. A machine's speed drifts, but it is nearly the same for all the turns
// of one round, so a ratio within a round holds. Each round starts new processes, since each one
// compiles a little differently.
import { median } from "simple-statistics";
import { holdsOne, ratio } from "../report/ratio.js";
import type { Stopwatch } from "./stopwatch.js";

const WARM_UP_MS = 80;
const SLICE_MS = 10;
/** A call this long is timed once a round. */
const LONG_MS = 250;
/** A solver this many times behind, with calls longer than a slice, makes one call a round. */
const FAR_BEHIND = 10;
/** A solver within this factor of the fastest takes further rounds. */
const CLOSE = 1.3;

export interface Effort {
  readonly turns: number;
  readonly leastRounds: number;
  /** Further rounds start only while the whole race is shorter than this. */
  readonly seconds: number;
  readonly mostRounds: number;
  /** True if every solver takes the further rounds, close or not. */
  readonly all: boolean;
}

/** Enough to rank solvers, and enough to tell two versions of one apart. */
export const RANKING: Effort = {
  turns: 3,
  leastRounds: 3,
  seconds: 4.5,
  mostRounds: 8,
  all: false,
};
export const DUEL: Effort = { turns: 8, leastRounds: 3, seconds: 5.7, mostRounds: 30, all: true };

/** Fills in `roundsMs`. One that stops never rejoins, so equal indexes are the same round. */
export async function race(
  stopwatches: Stopwatch[],
  effort: Effort,
  onRound: (round: number, field: Stopwatch[]) => void,
): Promise<void> {
  const deadline = performance.now() + 1000 * effort.seconds;
  const behind = new Set<Stopwatch>();
  let field = stopwatches;
  try {
    for (let round = 0; round < Math.max(effort.mostRounds, effort.leastRounds); round++) {
      field = field.filter(({ failure }) => !failure);
      // Who goes on is settled once. Stopping when the interval looks good would bias it.
      if (round === effort.leastRounds && !effort.all) field = closest(field);
      const further = round >= effort.leastRounds;
      if (field.length < (further ? 2 : 1) || (further && performance.now() > deadline)) break;
      onRound(round + 1, field);
      await runRound(round % 2 ? field.toReversed() : field, behind, effort.turns);
    }
  } finally {
    await Promise.all(stopwatches.map((stopwatch) => stopwatch.stop()));
  }
}

/** Those far `behind` keep their process, and are not warmed up again. */
async function runRound(field: Stopwatch[], behind: Set<Stopwatch>, turns: number): Promise<void> {
  const fresh = field.filter((stopwatch) => !behind.has(stopwatch));
  await Promise.all(fresh.map((stopwatch) => stopwatch.stop().then(() => stopwatch.load())));
  for (const stopwatch of fresh) await stopwatch.weigh();
  /** How a round is spent depends on the time of a whole pass over the rivers. */
  const pass = async (stopwatch: Stopwatch, ms: number) =>
    ((await stopwatch.sample(ms)) ?? Infinity) * stopwatch.rivers;
  const warm = new Map<Stopwatch, number>();
  for (const stopwatch of fresh) warm.set(stopwatch, await pass(stopwatch, WARM_UP_MS));

  const times = new Map(field.map((stopwatch) => [stopwatch, [] as number[]]));
  const best = Math.min(...warm.values());
  for (const [stopwatch, ms] of warm) {
    if (ms > Math.max(FAR_BEHIND * best, SLICE_MS) && !stopwatch.roundsMs.length)
      behind.add(stopwatch);
    // A warm-up of a long call or two is as good as a turn.
    if (ms > WARM_UP_MS / 2) times.get(stopwatch)!.push(ms);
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

/** The fastest solver, and those that are close to it or not yet told from it. */
function closest(field: Stopwatch[]): Stopwatch[] {
  const [fastest] = field.toSorted((a, b) => median(a.roundsMs) - median(b.roundsMs));
  return field.filter((stopwatch) => {
    const gap = ratio(stopwatch, fastest!);
    return gap.median < CLOSE || holdsOne(gap);
  });
}
