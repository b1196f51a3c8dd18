// A workload's rivers with their right answers, and what a cell records of them.
import { createHash } from "node:crypto";
import { truthOf } from "@frog-jump/judge";
import type { Method, Trial } from "@frog-jump/oracle";
import type { Bounds } from "@frog-jump/runner";
import { UsageError, warn } from "@frog-jump/terminal";
import type { Subject } from "../results.js";
import type { Sample, Workload } from "../workloads.js";

/** The rivers with their right answers, or undefined if those cannot be settled. */
export function withAnswers(
  name: string,
  rivers: Sample[],
  method: Method,
  { timeout }: Bounds,
): Trial[] | undefined {
  try {
    return rivers.map(({ stones, crossable }) => {
      // A family may know whether it can be crossed, but not how far the frog gets.
      const isKnown = crossable === true || (crossable === false && method === "canCross");
      return {
        name,
        stones,
        truth: isKnown ? { crossable } : truthOf(stones, method, 1000 * timeout),
      };
    });
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    warn(`bench: ${error.message}`);
    return undefined;
  }
}

function digestOf(rivers: Sample[]): string {
  const hash = createHash("sha256");
  for (const [at, { stones }] of rivers.entries())
    hash.update(at > 0 ? ";" : "").update(Float64Array.from(stones));
  return hash.digest("hex").slice(0, 16);
}

export function describe(
  { name, size }: Workload,
  rivers: Sample[],
  trials: Trial[] | undefined,
): Omit<Subject, "solver"> {
  return {
    river: name,
    size,
    digest: digestOf(rivers),
    crossable: trials?.every(({ truth }) => truth.crossable) ?? null,
    ...(rivers.length > 1 && {
      batch: rivers.length,
      crossings: trials?.filter(({ truth }) => truth.crossable).length,
    }),
    ...(rivers[0]!.shortcut && { shortcut: true }),
  };
}
