// The results of a run, as they are saved. Every later release must still open these formats.
import { availableParallelism, cpus } from "node:os";
import { text } from "node:stream/consumers";
import { readText } from "@frog-jump/stones-file/input";
import { UsageError, userPath } from "@frog-jump/terminal";
import { z } from "zod";
import { git } from "./git.js";
import { ROOT } from "./solvers.js";

export const FORMAT_VERSION = 2;
export const OPS = ["can-cross", "solve"] as const;

const failure = z.object({
  status: z.enum(["wrong", "timeout", "crash", "out-of-memory", "skipped"]),
  detail: z.string(),
});

const timing = z.object({
  status: z.literal("ok"),
  medianMs: z.number().positive(),
  firstMs: z.number().nonnegative().optional(),
  loadMs: z.number().nonnegative().optional(),
  peakBytes: z.number().nonnegative().nullable(),
  roundsMs: z.array(z.number().positive()).min(1),
  /** Only if the cell was in its set's final: the time in each round of that. */
  finalMs: z.array(z.number().positive()).min(1).optional(),
  /** Only in format 1: how far `medianMs` may be off, as a fraction of it. */
  spread: z.number().nonnegative().optional(),
});

const subject = z.looseObject({
  solver: z.string(),
  river: z.string(),
  size: z.int().positive(),
  digest: z.string(),
  crossable: z.boolean().nullable(),
  /** How many rivers the times are the mean of, if there are several. */
  batch: z.int().positive().optional(),
  /** How many of those can be crossed. */
  crossings: z.int().nonnegative().optional(),
  /** True if a family's river has a gap that no frog can jump, so that no search is timed. */
  shortcut: z.boolean().optional(),
  /** True if the solver's wrong answer was to the judge, and so it never met this river. */
  barred: z.boolean().optional(),
});

const results = z.looseObject({
  formatVersion: z.literal([1, FORMAT_VERSION]),
  date: z.string(),
  commit: z.string().nullable(),
  node: z.string(),
  platform: z.string(),
  cpu: z.string(),
  cores: z.int(),
  op: z.enum(OPS),
  seed: z.int(),
  timeoutSeconds: z.number(),
  against: z.object({ ref: z.string(), commit: z.string() }).optional(),
  interrupted: z.boolean(),
  /** The rivers that an interrupted run did not finish. */
  unfinished: z.array(z.object({ river: z.string(), size: z.int().positive() })).optional(),
  /** The share of the processors' time that other programs took. */
  busyShare: z.number().optional(),
  notes: z.array(z.string()).optional(),
  cells: z.array(
    z.discriminatedUnion("status", [subject.extend(timing.shape), subject.extend(failure.shape)]),
  ),
});

export type Op = (typeof OPS)[number];
export type Failure = z.infer<typeof failure>;
export type Subject = z.infer<z.ZodObject<typeof subject.shape>>;
/** Which river, or batch of rivers. */
export type Place = Pick<Subject, "river" | "size">;
export type Results = z.infer<typeof results>;
export type Cell = Results["cells"][number];
export type TimedCell = Extract<Cell, { status: "ok" }>;

/** In format 1 the solvers did not take turns, so no interval can be given for a ratio, and nothing picked. */
export function isPaired({ formatVersion }: Results): boolean {
  return formatVersion > 1;
}

/** What a solver's version at a git ref is called. */
export function olderName(solver: string, ref: string): string {
  return `${solver}@${ref}`;
}

/** A file keeps its own format, so that saving it again loses nothing. */
export async function loadResults(file: string): Promise<Results> {
  let data: { formatVersion?: unknown } | null;
  try {
    data = JSON.parse(await text(readText(userPath(file))));
  } catch (error) {
    throw new UsageError(`${file}: cannot read results: ${(error as Error).message}`);
  }
  if (Number(data?.formatVersion) > FORMAT_VERSION) {
    throw new UsageError(`${file}: format ${data?.formatVersion} needs a newer frog-jump`);
  }
  const parsed = results.safeParse(data);
  if (parsed.success) return data as Results;
  const { path, message } = parsed.error.issues[0]!;
  throw new UsageError(`${file}: not benchmark results: at "${path.join(".")}", ${message}`);
}

const DESCRIBE = ["describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"];

/** Where and when a run takes place. */
export async function environment() {
  return {
    date: new Date().toISOString(),
    commit: await git(ROOT, DESCRIBE).catch(() => null),
    node: process.version,
    platform: `${process.platform}-${process.arch}`,
    cpu: cpus()[0]?.model.trim() ?? "unknown",
    cores: availableParallelism(),
  };
}
