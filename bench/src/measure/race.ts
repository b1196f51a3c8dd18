// Times solvers in turns. A machine's speed drifts, but it is nearly the same for all the turns
// of one round, so a ratio within a round holds. Each round starts new processes, since each one
// compiles a little differently.
import { inTurns } from "@frog-jump/runner";
import { median } from "simple-statistics";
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
  readonly mostRounds: number;
  /** A round beyond the least starts only within this long of the first. */
  readonly seconds: number;
}

/** Enough to tell solvers apart that are not close. */
export const HEATS: Effort = { warmUpMs: 80, turns: 6, leastRounds: 1, mostRounds: 1, seconds: 0 };

/** Enough to choose between those that are. */
export const FINAL: Effort = {
  warmUpMs: 100,
  turns: 12,
  leastRounds: 3,
  mostRounds: 20,
  seconds: 10,
};

/** Enough to tell two versions of one apart. A process now and then gets slower code, hence many rounds. */
export const DUEL: Effort = {
  warmUpMs: LONG_WARM_UP_MS,
  turns: 12,
  leastRounds: 8,
  mostRounds: 30,
  seconds: 8,
};

/** About how long a race of so many solvers takes, if their calls are short. */
export function usualSeconds(solvers: number, effort: Effort): number {
  const { warmUpMs, turns, leastRounds, seconds } = effort;
  const roundMs = solvers * (START_MS + warmUpMs + turns * TURN_MS);
  return Math.max((leastRounds * roundMs) / 1000, seconds);
}

export interface Steward {
  beforeRound(round: number, field: Entrant[]): void | Promise<void>;
  /** True ends the race, once it has had its least rounds. */
  isSettled?(): boolean;
  /** Runs while the last round's processes are still there. */
  afterwards?(): Promise<void>;
  /** If set, processes start one at a time, which is slower, and the time to load is taken. */
  readonly timesLoading?: boolean;
}

/** Fills in `roundsMs`. One that stops never rejoins, so equal indexes are the same round. */
export async function race(entrants: Entrant[], effort: Effort, steward: Steward): Promise<void> {
  const behind = new Set<Entrant>();
  const deadline = performance.now() + 1000 * effort.seconds;
  const running = () => entrants.filter(({ failure }) => !failure);
  function isDue(round: number): boolean {
    if (round <= effort.leastRounds) return running().length > 0;
    const hasTime = round <= effort.mostRounds && performance.now() < deadline;
    return hasTime && running().length > 1 && !steward.isSettled?.();
  }
  try {
    for (let round = 1; isDue(round); round++) {
      await steward.beforeRound(round, running());
      const field = round % 2 ? running() : running().toReversed();
      const fresh = field.filter((entrant) => !behind.has(entrant));
      if (steward.timesLoading) {
        for (const entrant of fresh) await entrant.restartAlone();
      } else await Promise.all(fresh.map((entrant) => entrant.restart()));
      await runRound(field, behind, effort);
    }
    await steward.afterwards?.();
  } finally {
    await Promise.all(entrants.map((entrant) => entrant.retire()));
  }
}

/** Solvers that the first round finds far behind are added to `behind`. They keep their process, and are not warmed up again. */
async function runRound(field: Entrant[], behind: Set<Entrant>, effort: Effort): Promise<void> {
  const { turns } = effort;
  const warmUpMs = field[0]!.rivers > 1 ? LONG_WARM_UP_MS : effort.warmUpMs;
  const fresh = field.filter((entrant) => !behind.has(entrant));
  /** For each new process, the time of its latest pass over all the rivers. */
  const warm = new Map<Entrant, number>();
  for (const entrant of fresh) warm.set(entrant, (await entrant.runCold()) ?? Infinity);
  /** Takes a turn, and returns the time of one pass. */
  const pass = async (entrant: Entrant, ms?: number) =>
    ((await entrant.turn(ms)) ?? Infinity) * entrant.rivers;
  for (const [entrant, coldMs] of warm) {
    // The first pass is a part of the warm-up, and a long call is all of it.
    if (coldMs > LONG_MS && entrant.rivers === 1) continue;
    warm.set(entrant, await pass(entrant, Math.max(warmUpMs - coldMs, 0)));
  }

  const times = new Map(field.map((entrant) => [entrant, [] as number[]]));
  const best = Math.min(...warm.values());
  for (const [entrant, ms] of warm) {
    if (ms > Math.max(FAR_BEHIND * best, 2 * TURN_MS) && !entrant.roundsMs.length)
      behind.add(entrant);
    // The end of a warm-up of long calls is as good as a turn.
    if (ms > warmUpMs / 2 || behind.has(entrant)) times.get(entrant)!.push(ms);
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
