// Measures a plan, a workload at a time.
import { createHash } from "node:crypto";
import { truthOf } from "@frog-jump/judge";
import type { Method, Trial } from "@frog-jump/oracle";
import type { Bounds } from "@frog-jump/runner";
import { progress, UsageError, warn } from "@frog-jump/terminal";
import { median } from "simple-statistics";
import type { Plan } from "../plan.js";
import { riverName } from "../report/format.js";
import type { Cell, Failure, Results, Subject } from "../results.js";
import type { Sample } from "../workloads.js";
import { Entrant } from "./entrant.js";
import { Load } from "./load.js";
import { race } from "./race.js";

/** If the signal aborts, this returns what was measured so far. */
export async function measure(
  { workloads, races, op, effort }: Plan,
  bounds: Bounds,
): Promise<Pick<Results, "busyShare" | "unfinished" | "cells">> {
  const method = op === "solve" ? op : "canCross";
  const entries: [Subject, Entrant][] = [];
  const cells: Cell[] = [];
  const unfinished = workloads.map(({ name, size }) => ({ river: name, size }));
  const load = new Load();
  const settle = () => cells.push(...entries.splice(0).flatMap(toCell));
  try {
    for (const [index, { name, size, rivers: generate }] of workloads.entries()) {
      const rivers = generate();
      const step = `${index + 1}/${workloads.length}`;
      const label = riverName({ river: name, size });
      const trials = withAnswers(name, rivers, method, bounds);
      const about = {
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

      for (const together of races) {
        const fit = together.filter(({ runsOn }) => runsOn?.({ name, size }) ?? true);
        const entrants = fit.map((solution) => {
          const subject = {
            solver: solution.name,
            ...about,
            ...(solution.barred && { barred: true }),
          };
          const entrant = new Entrant(solution, trials ?? [], method, bounds);
          entrant.failure ??= whySkipped(subject, cells);
          entries.push([subject, entrant]);
          return entrant;
        });
        await race(entrants, { ...effort, timesLoading: index === 0 }, (round, field) => {
          const names = field.map(({ solution }) => solution.name).join(", ");
          progress(`Round ${round}, ${step}: ${names} on ${label}`);
          return load.listen();
        });
        settle();
      }
      unfinished.shift();
    }
  } catch (error) {
    if (!bounds.signal?.aborted) throw error;
    settle();
  }
  progress("");
  return { busyShare: load.share, unfinished, cells };
}

/** The rivers with their right answers, or undefined if those cannot be settled. */
function withAnswers(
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

function whySkipped({ solver, river, crossable }: Subject, earlier: Cell[]): Failure | undefined {
  if (crossable === null) {
    return { status: "skipped", detail: "the right answer could not be settled" };
  }
  const smaller = earlier.find(
    (cell) => cell.status === "timeout" && cell.solver === solver && cell.river === river,
  );
  return smaller && { status: "skipped", detail: `it timed out at ${smaller.size} stones` };
}

function toCell([subject, entrant]: [Subject, Entrant]): Cell[] {
  const { failure, roundsMs, loadsMs, firstsMs, peaks } = entrant;
  if (failure) return [{ ...subject, ...failure }];
  if (roundsMs.length === 0) return [];
  const figures = {
    medianMs: median(roundsMs),
    firstMs: median(firstsMs),
    loadMs: loadsMs.length > 0 ? median(loadsMs) : undefined,
    peakBytes: peaks.length > 0 ? median(peaks) : null,
  };
  return [{ ...subject, status: "ok", ...figures, roundsMs }];
}
