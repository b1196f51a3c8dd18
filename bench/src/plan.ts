// Turns options into what to measure. Every name and file is checked here, before any timing.
import type { Bounds } from "@frog-jump/runner";
import { olderSelves } from "./against.js";
import type { Options } from "./options.js";
import type { Op, Results } from "./results.js";
import { type Solution, solutionsNamed } from "./solutions.js";
import { BASELINE, baselines, strategies } from "./solvers.js";
import type { Workload } from "./workloads.js";

export interface Plan {
  /** The solvers that take turns together: all of them, or each with its older self. */
  readonly races: Solution[][];
  readonly against?: Results["against"];
  readonly workloads: Workload[];
  readonly op: Op;
  readonly rounds?: number;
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
  if (ref === undefined)
    return {
      races: [await solutionsNamed([...new Set([...names, BASELINE])], bounds)],
      workloads,
      op,
      rounds,
    };
  const solutions = await solutionsNamed(names, bounds);
  const { pairs, against } = await olderSelves(ref, solutions, solver !== undefined, bounds.signal);
  return { races: pairs, against, workloads, op, rounds };
}
