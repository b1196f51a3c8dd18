// Measures a plan, a river at a time.
import { createHash } from "node:crypto";
import type { Bounds } from "@frog-jump/runner";
import { progress } from "@frog-jump/shell";
import { median } from "simple-statistics";
import type { Plan } from "../plan.js";
import { riverName } from "../report/format.js";
import type { Cell, Failure, Subject } from "../results.js";
import { DUEL, RANKING, race } from "./race.js";
import { consult } from "./referee.js";
import { Stopwatch } from "./stopwatch.js";

/** If the signal aborts, this returns the cells measured so far. */
export async function measure(
  { rivers, races, op, against, rounds }: Plan,
  bounds: Bounds,
): Promise<Cell[]> {
  const method = op === "solve" ? op : "canCross";
  const usual = against ? DUEL : RANKING;
  const effort = { ...usual, leastRounds: rounds ?? usual.leastRounds };
  const entries: [Subject, Stopwatch][] = [];
  const cells: Cell[] = [];
  const settle = () => cells.push(...entries.splice(0).flatMap(toCell));
  try {
    for (const [index, { name: river, crossable, stones: generate }] of rivers.entries()) {
      const stones = generate();
      const size = stones.length;
      const step = `${index + 1}/${rivers.length}`;
      // A family knows whether it can be crossed, but not how far the frog gets.
      const known = crossable === true || (crossable === false && method === "canCross");
      if (!known) progress(`Settling the answer, ${step}: ${riverName({ river, size })}`);
      const expected = known ? { crossable } : await consult(stones, method, bounds);
      const digest = createHash("sha256")
        .update(Float64Array.from(stones))
        .digest("hex")
        .slice(0, 16);
      const about = { river, size, digest, crossable: expected?.crossable ?? null };

      for (const together of races) {
        const stopwatches = together.map((solution) => {
          const subject = { solver: solution.name, ...about };
          const stopwatch = new Stopwatch(
            solution,
            { name: river, stones, truth: expected! },
            method,
            bounds,
          );
          stopwatch.failure ??= whySkipped(subject, cells);
          entries.push([subject, stopwatch]);
          return stopwatch;
        });
        await race(stopwatches, effort, (round, field) => {
          const names = field.map(({ solution }) => solution.name).join(", ");
          progress(`Round ${round}, ${step}: ${names} on ${riverName(about)}`);
        });
        settle();
      }
    }
  } catch (error) {
    if (!bounds.signal?.aborted) throw error;
    settle();
  }
  progress("");
  return cells;
}

function whySkipped({ solver, river, crossable }: Subject, earlier: Cell[]): Failure | undefined {
  if (crossable === null) {
    return { status: "skipped", detail: "the built-in solvers could not settle the right answer" };
  }
  const smaller = earlier.find(
    (cell) => cell.status === "timeout" && cell.solver === solver && cell.river === river,
  );
  return smaller && { status: "skipped", detail: `it timed out at ${smaller.size} stones` };
}

function toCell([subject, { failure, roundsMs, peaks }]: [Subject, Stopwatch]): Cell[] {
  if (failure) return [{ ...subject, ...failure }];
  if (roundsMs.length === 0) return [];
  const peakBytes = peaks.length > 0 ? median(peaks) : null;
  return [{ ...subject, status: "ok", medianMs: median(roundsMs), peakBytes, roundsMs }];
}
