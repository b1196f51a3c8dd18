// What the solvers are timed on. A workload is one river, or a batch whose time is the mean for one.
import { isWithin } from "@frog-jump/oracle";
import { type Family, families, MIN_SIZE, randomRiver } from "@frog-jump/rivers";
import { type Dice, dice, RANDOM } from "@frog-jump/rivers/parts";
import { type InputFlags, openInput } from "@frog-jump/stones-file/input";
import { LimitError, UsageError } from "@frog-jump/terminal";
import { openRiver } from "@frog-jump/toolkit";
import { mean } from "simple-statistics";
import type { Options } from "./options.js";
import type { Op } from "./results.js";
import { shortName } from "./solutions.js";

const RANDOM_SIZES = [20, 200, 2000, 20_000];
const HARD_SIZES = [20_000];
const FULL_SIZES = [100, 2000, 20_000, 100_000, 1_000_000];

/** A random batch has about this many stones, which is more than a processor can learn. */
const BATCH_STONES = 100_000;
const MOST_IN_BATCH = 4000;
/**
 * From thin ground to dense. An uncrossable river with 0.9 decoys is left to the hard families: plain
 * code takes so long on it that it would be most of the mean.
 */
const KINDS = [
  ...[0.1, 0.3, 0.6, 0.9].map((decoys) => ({ decoys, crossable: true })),
  ...[0.1, 0.3, 0.6].map((decoys) => ({ decoys, crossable: false })),
];

export interface Sample {
  readonly stones: number[];
  /** The answer, if it is known in advance. */
  readonly crossable?: boolean;
  /** True if a gap settles it, though it is of a family that is meant to be hard. */
  readonly shortcut?: boolean;
}

export interface Workload {
  /** A family's name, or a file's. */
  readonly name: string;
  /** The stones in a river, or their mean over a file's batch. */
  readonly size: number;
  /** True if it is one of a file's several rivers, which --batch would time together. */
  readonly batchable?: boolean;
  /**
   * They are made only when their turn comes, since some are very long. Each `variant` from 1 up gives other
   * rivers that are as like them as can be.
   */
  rivers(variant?: number): Sample[];
}

/** Each family's sizes are in ascending order. */
export async function pickWorkloads(options: Options): Promise<Workload[]> {
  return [...pickFamilies(options), ...(await readInputs(options))];
}

/** With no flag for rivers, that is the random ones and then the hard families. */
function pickFamilies({ family, size, full, input, seed, op }: Options): Workload[] {
  if (input && !family && !size && !full) return [];
  const asked = size?.toSorted((a, b) => a - b) ?? (full && FULL_SIZES);
  return (family ?? (size ? families : [RANDOM, ...families])).flatMap((kind) =>
    "generate" in kind
      ? (asked ?? HARD_SIZES).map((count) => familyRiver(kind, count, seed, op))
      : (asked ?? RANDOM_SIZES)
          .filter((count) => size || count <= RANDOM.most)
          .map((count) => batch(count, seed)),
  );
}

function familyRiver(family: Family, size: number, seed: number, op: Op): Workload {
  const { name, crossable, generate } = family;
  const rivers = (variant = 0) => {
    // A solution may be sized for exactly so many stones, so a variant has more only if it must.
    const stones = generate(size - variant >= MIN_SIZE ? size - variant : size + variant, seed);
    // `solve` must still find how far the frog gets.
    return [{ stones, crossable, shortcut: op === "can-cross" && openRiver(stones).blocked }];
  };
  return { name, size, rivers };
}

/** Random rivers: as many of each kind. */
function batch(size: number, seed: number): Workload {
  if (size > RANDOM.most)
    throw new UsageError(`--size ${size}: a random river has at most ${RANDOM.most} stones`);
  const each = Math.ceil(Math.min(BATCH_STONES / size, MOST_IN_BATCH) / KINDS.length);
  const rivers = (variant = 0) =>
    Array.from({ length: each * KINDS.length }, (_, at) => {
      const options = { ...KINDS[at % KINDS.length]!, seed: (seed + variant) * MOST_IN_BATCH + at };
      return { stones: randomRiver(size, options), crossable: options.crossable };
    });
  return { name: RANDOM.name, size, rivers };
}

async function readInputs(options: Options): Promise<Workload[]> {
  const { input: files = [], batch } = options;
  const workloads: Workload[] = [];
  const taken = [...files, RANDOM.name, ...families.map(({ name }) => name)];
  for (const file of new Set(files)) {
    const name = shortName(file, taken);
    const own = await readFile(file, options);
    if (batch || own.length === 1) {
      const size = Math.round(mean(own.map(({ stones }) => stones.length)));
      workloads.push({ name, size, rivers: variantsOf(own) });
      continue;
    }
    for (const [at, river] of own.entries()) {
      const size = river.stones.length;
      workloads.push({
        name: `${name} #${at + 1}`,
        size,
        batchable: true,
        rivers: variantsOf([river]),
      });
    }
  }
  return workloads;
}

function variantsOf(rivers: Sample[]): Workload["rivers"] {
  return (variant = 0) => {
    const draw = dice(variant);
    return variant === 0 ? rivers : rivers.map(({ stones }) => ({ stones: altered(stones, draw) }));
  };
}

/** The river with a stone more or a stone less, in its second half. That seldom changes how hard it is. */
function altered(stones: number[], draw: Dice): number[] {
  if (stones.length < 3) return stones;
  const stone = draw(stones.length >> 1, stones.length - 2);
  const gap = stones[stone + 1]! - stones[stone]!;
  const more = stones.toSpliced(stone + 1, 0, stones[stone]! + Math.floor(gap / 2));
  const canAdd = gap > 1 && isWithin("leetcode", more) === isWithin("leetcode", stones);
  return canAdd ? more : stones.toSpliced(stone, 1);
}

async function readFile(file: string, flags: InputFlags): Promise<Sample[]> {
  const rivers: Sample[] = [];
  try {
    for await (const batch of openInput("bench", file, flags).batches)
      for (const { stones } of batch) rivers.push({ stones });
  } catch (error) {
    // The benchmark has no exit status for a limit.
    throw error instanceof LimitError ? new UsageError(error.message) : error;
  }
  return rivers;
}
