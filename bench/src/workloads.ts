// What the solvers are timed on. A workload is one river, or a batch whose time is the mean for one.
import { type Family, families, randomRiver } from "@frog-jump/rivers";
import { RANDOM, UsageError, userPath, warn } from "@frog-jump/shell";
import { ReadError, readRivers } from "@frog-jump/stones-file";
import type { Options } from "./options.js";
import { shortName } from "./solutions.js";

const DEFAULT_SIZES = [20_000];
const FULL_SIZES = [100, 2000, 20_000, 100_000, 1_000_000];

/** A random batch has about this many stones, which is more than a processor can learn. */
const BATCH_STONES = 100_000;
const MOST_IN_BATCH = 4000;
/** From thin ground to dense. */
const DECOYS = [0.1, 0.3, 0.6, 0.9];

export interface River {
  readonly stones: number[];
  /** The answer, if it is known in advance. */
  readonly crossable?: boolean;
}

export interface Workload {
  /** A family's name, or a file's. */
  readonly name: string;
  /** The stones in a river. */
  readonly size: number;
  /** They are made only when their turn comes, since some are very long. */
  rivers(): River[];
}

/** Each family's sizes are in ascending order. */
export async function pickWorkloads(options: Options): Promise<Workload[]> {
  return [...pickFamilies(options), ...(await readInputs(options))];
}

function pickFamilies({ family, size, full, input, seed }: Options): Workload[] {
  if (input && !family && !size && !full) return [];
  const sizes = (size ?? (full ? FULL_SIZES : DEFAULT_SIZES)).toSorted((a, b) => a - b);
  return (family ?? families).flatMap((kind) =>
    "generate" in kind
      ? sizes.map((count) => familyRiver(kind, count, seed))
      : sizes.filter((count) => size || count <= RANDOM.most).map((count) => batch(count, seed)),
  );
}

function familyRiver({ name, crossable, generate }: Family, size: number, seed: number): Workload {
  return { name, size, rivers: () => [{ stones: generate(size, seed), crossable }] };
}

/** Random rivers: as many of each share of decoys, and half of those crossable. */
function batch(size: number, seed: number): Workload {
  if (size > RANDOM.most)
    throw new UsageError(`--size ${size}: a random river has at most ${RANDOM.most} stones`);
  const kinds = DECOYS.flatMap((decoys) =>
    [true, false].map((crossable) => ({ decoys, crossable })),
  );
  const each = Math.ceil(Math.min(BATCH_STONES / size, MOST_IN_BATCH) / kinds.length);
  const river = (_: unknown, at: number) => {
    const options = { ...kinds[at % kinds.length]!, seed: seed * MOST_IN_BATCH + at };
    return { stones: randomRiver(size, options), crossable: options.crossable };
  };
  return {
    name: RANDOM.name,
    size,
    rivers: () => Array.from({ length: each * kinds.length }, river),
  };
}

async function readInputs({ input: files = [], counted }: Options): Promise<Workload[]> {
  const workloads: Workload[] = [];
  const taken = [...files, RANDOM.name, ...families.map(({ name }) => name)];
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
        workloads.push({ name, size: stones.length, rivers: () => [{ stones }] });
      }
    } catch (error) {
      throw error instanceof ReadError ? new UsageError(`${file}: ${error.message}`) : error;
    }
  }
  return workloads;
}
