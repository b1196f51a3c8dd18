// Turns options into what to measure. Every name and file is checked here, before any waiting.
import { statSync } from "node:fs";
import { basename } from "node:path";
import { families } from "@frog-jump/rivers";
import { ReadError, readStones, userPath } from "@frog-jump/stones-file";
import type { Options } from "./options.js";
import type { Op } from "./results.js";
import { BASELINE, baselines, type Entrant, strategies } from "./solvers.js";
import { UsageError, unknownName } from "./usage-error.js";

const DEFAULT_SIZES = [2000, 20_000];
const FULL_SIZES = [100, 2000, 20_000, 100_000, 1_000_000];

export interface PlannedRiver {
  /** A family's name, or a file's. */
  readonly name: string;
  /** The answer, if it is known in advance. */
  readonly crossable?: boolean;
  stones(): number[];
}

export interface Plan {
  readonly solvers: Entrant[];
  /** The solvers that settle an answer which is not known in advance. */
  readonly referees: Entrant[];
  /** Each family's sizes are in ascending order. */
  readonly rivers: PlannedRiver[];
  readonly op: Op;
  readonly timeout: number;
}

export async function makePlan(options: Options): Promise<Plan> {
  const known = [...strategies(), ...baselines];
  const referees = known.filter(({ name }) => !name.includes("/"));
  const solvers = pickSolvers(options.solver, known);
  const rivers = [...pickFamilies(options), ...(await readInputs(options.input))];
  return { solvers, referees, rivers, op: options.op, timeout: options.timeout };
}

function pickSolvers(names: string[] | undefined, known: Entrant[]): Entrant[] {
  if (!names) return known;
  const knownNames = known.map(({ name }) => name);
  return [...new Set([...names, BASELINE])].map((name) => {
    const entrant = known.find((entrant) => entrant.name === name);
    if (entrant) return entrant;
    if (!/[./\\]/.test(name))
      throw unknownName("solver", name, [...knownNames, "or a module's path"]);
    const path = userPath(name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
      throw new UsageError(`--solver ${name}: there is no such file`);
    }
    return { name: shortName(name, [...names, ...knownNames]), description: "", path };
  });
}

function pickFamilies({ family, size, full, input, seed }: Options): PlannedRiver[] {
  if (input && !family && !size && !full) return [];
  const names = families.map(({ name }) => name);
  const sizes = (size ?? (full ? FULL_SIZES : DEFAULT_SIZES)).toSorted((a, b) => a - b);
  return (family ?? names).flatMap((name) => {
    const { crossable, generate } = families.find((family) => family.name === name) ?? {};
    if (!generate) throw unknownName("family", name, names);
    return sizes.map((count) => ({ name, crossable, stones: () => generate(count, seed) }));
  });
}

async function readInputs(files: string[] = []): Promise<PlannedRiver[]> {
  const rivers: PlannedRiver[] = [];
  const taken = [...files, ...families.map(({ name }) => name)];
  for (const file of new Set(files)) {
    try {
      const { stones, notes } = await readStones(file);
      for (const note of notes) console.error(`bench: ${file}: ${note}`);
      rivers.push({ name: shortName(file, taken), stones: () => stones });
    } catch (error) {
      throw error instanceof ReadError ? new UsageError(`${file}: ${error.message}`) : error;
    }
  }
  return rivers;
}

/** A file's own name, unless another of `all` has it too. */
function shortName(path: string, all: string[]): string {
  const name = basename(path);
  if (all.filter((other) => basename(other) === name).length === 1) return name;
  return name === path ? `./${path}` : path;
}
