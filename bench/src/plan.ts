// Turns options into what to measure. Every name and file is checked here, before any timing.
import { families } from "@frog-jump/rivers";
import type { Bounds } from "@frog-jump/runner";
import { UsageError, userPath, warn } from "@frog-jump/shell";
import { ReadError, readRivers } from "@frog-jump/stones-file";
import { olderSelves } from "./against.js";
import type { Options } from "./options.js";
import type { Op, Results } from "./results.js";
import { type Solution, shortName, solutionsNamed } from "./solutions.js";
import { BASELINE, baselines, strategies } from "./solvers.js";

const DEFAULT_SIZES = [20_000];
const FULL_SIZES = [100, 2000, 20_000, 100_000, 1_000_000];

export interface PlannedRiver {
  /** A family's name, or a file's. */
  readonly name: string;
  /** The answer, if it is known in advance. */
  readonly crossable?: boolean;
  stones(): number[];
}

export interface Plan {
  /** The solvers that take turns together: all of them, or each with its older self. */
  readonly races: Solution[][];
  readonly against?: Results["against"];
  /** Each family's sizes are in ascending order. */
  readonly rivers: PlannedRiver[];
  readonly op: Op;
  readonly rounds?: number;
}

export async function makePlan(
  options: Options,
  rivers: PlannedRiver[],
  bounds: Required<Pick<Bounds, "signal">> & Bounds,
): Promise<Plan> {
  const { solver, full, against: ref, op, rounds } = options;
  const usual = strategies().filter(({ variant }) => full || !variant);
  const names =
    solver ?? [...usual, ...(ref === undefined ? baselines() : [])].map(({ name }) => name);
  if (ref === undefined)
    return {
      races: [await solutionsNamed([...new Set([...names, BASELINE])], bounds)],
      rivers,
      op,
      rounds,
    };
  const solutions = await solutionsNamed(names, bounds);
  const { pairs, against } = await olderSelves(ref, solutions, solver !== undefined, bounds.signal);
  return { races: pairs, against, rivers, op, rounds };
}

export async function pickRivers(options: Options): Promise<PlannedRiver[]> {
  return [...pickFamilies(options), ...(await readInputs(options))];
}

function pickFamilies({ family, size, full, input, seed }: Options): PlannedRiver[] {
  if (input && !family && !size && !full) return [];
  const sizes = (size ?? (full ? FULL_SIZES : DEFAULT_SIZES)).toSorted((a, b) => a - b);
  return (family ?? families).flatMap(({ name, crossable, generate }) =>
    sizes.map((count) => ({ name, crossable, stones: () => generate(count, seed) })),
  );
}

async function readInputs({ input: files = [], counted }: Options): Promise<PlannedRiver[]> {
  const rivers: PlannedRiver[] = [];
  const taken = [...files, ...families.map(({ name }) => name)];
  for (const file of new Set(files)) {
    try {
      const note = (text: string) => warn(`bench: ${file}: ${text}`);
      const own: number[][] = [];
      for await (const { stones } of readRivers(file === "-" ? process.stdin : userPath(file), {
        counted,
        note,
      }))
        own.push(stones);
      for (const [index, stones] of own.entries()) {
        const name = shortName(file, taken) + (own.length > 1 ? ` #${index + 1}` : "");
        rivers.push({ name, stones: () => stones });
      }
    } catch (error) {
      throw error instanceof ReadError ? new UsageError(`${file}: ${error.message}`) : error;
    }
  }
  return rivers;
}
