// Turns options into what to measure. Every name and file is checked here, before any timing.
import { RANDOM } from "@frog-jump/rivers/parts";
import type { Bounds } from "@frog-jump/runner";
import { olderSelves } from "./against.js";
import { DUEL, type Effort, FINAL, HEATS, usualSeconds } from "./measure/race.js";
import type { Options } from "./options.js";
import type { Op, Results } from "./results.js";
import { type Solution, solutionsNamed } from "./solutions.js";
import { baselines, PLAIN, strategies } from "./solvers.js";
import type { Workload } from "./workloads.js";

const LONG_MINUTES = 2;
/** A run of so few rivers has time for more rounds of every cell, and so has an interval for each. */
const FEW_RIVERS = 8;
const THOROUGH_ROUNDS = 3;
/** On a longer river, recursion overflows the stack, or takes seconds. */
const MOST_FOR_RECURSION = 2000;
/** Where the plain searches run, unless they are asked for. On a long hard river, both take seconds. */
const USUAL_GROUND: Record<string, Solution["runsOn"]> = {
  recursive: ({ size }) => size <= MOST_FOR_RECURSION,
  iterative: ({ name, size }) => size > MOST_FOR_RECURSION && name === RANDOM.name,
};

export interface Plan {
  /** The solvers that take turns together: all of them, or each with its older self. */
  readonly races: Solution[][];
  readonly against?: Results["against"];
  readonly workloads: Workload[];
  readonly op: Op;
  /** For each river, and then for each set's final, if it has one. */
  readonly effort: Effort;
  readonly final?: Effort;
}

export async function makePlan(
  options: Options,
  workloads: Workload[],
  bounds: Required<Pick<Bounds, "signal">> & Bounds,
): Promise<Plan> {
  const { solver, full, against: ref, op, rounds } = options;
  const usual = strategies().filter(({ variant }) => full || !variant);
  const names =
    solver ?? [...usual, ...(ref === undefined ? baselines() : [])].map(({ name }) => name);
  const atLeast = (effort: Effort) => ({ ...effort, leastRounds: rounds ?? effort.leastRounds });
  if (ref === undefined) {
    const all = await solutionsNamed([...new Set([...names, ...PLAIN])], bounds);
    const field = all.map((one) =>
      solver?.includes(one.name) ? one : { ...one, runsOn: USUAL_GROUND[one.name] },
    );
    const isThorough = full || workloads.length <= FEW_RIVERS;
    const effort = atLeast(isThorough ? { ...HEATS, leastRounds: THOROUGH_ROUNDS } : HEATS);
    const final = { ...FINAL, leastRounds: Math.max(FINAL.leastRounds, rounds ?? 0) };
    return { races: [field], workloads, op, effort, final };
  }
  const solutions = await solutionsNamed(names, bounds);
  const { pairs, against } = await olderSelves(ref, solutions, solver !== undefined, bounds.signal);
  return { races: pairs, against, workloads, op, effort: atLeast(DUEL) };
}

/** A warning, if the plan will take minutes. Slow calls make it longer still. */
export function forecast({ races, workloads, effort }: Plan): string | undefined {
  const seconds = races.reduce((sum, { length }) => sum + usualSeconds(length, effort), 0);
  const minutes = (seconds * workloads.length) / 60;
  if (minutes < LONG_MINUTES) return undefined;
  const batch = workloads.some(({ batchable }) => batchable)
    ? " With --batch, the rivers of a file are timed together, in seconds."
    : "";
  return `this will take about ${Math.round(minutes)} minutes, for ${workloads.length} rivers.${batch}`;
}
