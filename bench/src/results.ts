// The results of a run, as they are saved. Every later release must still open this format.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { userPath } from "@frog-jump/stones-file";
import { z } from "zod";
import { ROOT } from "./solvers.js";
import { UsageError } from "./usage-error.js";

export const FORMAT_VERSION = 1;
export const OPS = ["can-cross", "solve"] as const;

const failure = z.object({
  status: z.enum(["wrong", "timeout", "crash", "out-of-memory", "skipped"]),
  detail: z.string(),
});

const timing = z.object({
  status: z.literal("ok"),
  medianMs: z.number().positive(),
  spread: z.number().nonnegative(),
  peakBytes: z.number().nonnegative(),
  probeMs: z.number().positive(),
  kernelShare: z.number().min(0).max(1),
  roundsMs: z.array(z.number().positive()),
});

const subject = z.looseObject({
  solver: z.string(),
  river: z.string(),
  size: z.int().positive(),
  digest: z.string(),
  crossable: z.boolean().nullable(),
});

const results = z.looseObject({
  formatVersion: z.literal(FORMAT_VERSION),
  date: z.string(),
  commit: z.string().nullable(),
  node: z.string(),
  platform: z.string(),
  cpu: z.string(),
  cores: z.int(),
  op: z.enum(OPS),
  seed: z.int(),
  timeoutSeconds: z.number(),
  interrupted: z.boolean(),
  cells: z.array(
    z.discriminatedUnion("status", [subject.extend(timing.shape), subject.extend(failure.shape)]),
  ),
});

export type Op = (typeof OPS)[number];
export type Failure = z.infer<typeof failure>;
export type Timing = z.infer<typeof timing>;
export type Subject = z.infer<z.ZodObject<typeof subject.shape>>;
export type Results = z.infer<typeof results>;
export type Cell = Results["cells"][number];
export type TimedCell = Extract<Cell, { status: "ok" }>;

export function loadResults(file: string): Results {
  let data: { formatVersion?: unknown } | null;
  try {
    const bytes = readFileSync(userPath(file));
    data = JSON.parse(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes));
  } catch (error) {
    throw new UsageError(`${file}: cannot read results: ${(error as Error).message}`);
  }
  if (Number(data?.formatVersion) > FORMAT_VERSION) {
    throw new UsageError(`${file}: format ${data?.formatVersion} needs a newer frog-jump`);
  }
  const parsed = results.safeParse(data);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new UsageError(`${file}: not benchmark results: at "${path.join(".")}", ${message}`);
}

/** Where and when a run takes place. */
export function environment() {
  return {
    date: new Date().toISOString(),
    commit: commit(),
    node: process.version,
    platform: `${process.platform}-${process.arch}`,
    cpu: cpus()[0]?.model.trim() ?? "unknown",
    cores: availableParallelism(),
  };
}

function commit(): string | null {
  try {
    const args = ["describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"];
    return execFileSync("git", args, { cwd: ROOT, encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return null;
  }
}
