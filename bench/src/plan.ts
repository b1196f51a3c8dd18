// Turns options into what to measure. Every name and file is checked here, before any timing.
import { RANDOM } from "@frog-jump/rivers/parts";
import type { Bounds } from "@frog-jump/runner";
import { olderSelves } from "./against.js";
import { DUEL, type Effort, RANKING, usualSeconds } from "./measure/race.js";
import type { Options } from "./options.js";
import type { Op, Results } from "./results.js";
import { type Solution, solutionsNamed } from "./solutions.js";
import { baselines, PLAIN, strategies } from "./solvers.js";
import type { Workload } from "./workloads.js";

const LONG_MINUTES = 2;
/** A run of few rivers may spend this long in all on telling close solvers apart. */
const SPARE_SECONDS = 5;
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
  readonly effort: Effort;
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
  const kind = ref === undefined ? RANKING : DUEL;
  const effort = {
    ...kind,
    leastRounds: rounds ?? kind.leastRounds,
    furtherSeconds: Math.max(kind.furtherSeconds, SPARE_SECONDS / workloads.length),
  };
  if (ref === undefined) {
    const all = await solutionsNamed([...new Set([...names, ...PLAIN])], bounds);
    const field = all.map((one) =>
      solver?.includes(one.name) ? one : { ...one, runsOn: USUAL_GROUND[one.name] },
    );
    return { races: [field], workloads, op, effort };
  }
  const solutions = await solutionsNamed(names, bounds);
  const { pairs, against } = await olderSelves(ref, solutions, solver !== undefined, bounds.signal);
  return { races: pairs, against, workloads, op, effort };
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
