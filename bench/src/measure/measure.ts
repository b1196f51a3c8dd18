// Measures a plan, a set of rivers at a time: a heat on each river, and then the set's final.
import type { Method, Trial } from "@frog-jump/oracle";
import type { Bounds } from "@frog-jump/runner";
import { progress } from "@frog-jump/terminal";
import { median } from "simple-statistics";
import type { Plan } from "../plan.js";
import { groupBy } from "../report/analysis.js";
import { riverName } from "../report/format.js";
import { kindOf } from "../report/groups.js";
import type { Cell, Failure, Place, Results, Subject } from "../results.js";
import type { Workload } from "../workloads.js";
import { Entrant } from "./entrant.js";
import { finalists, hasClearLeader, needsSemiFinal, semiFinalists } from "./final.js";
import { Load } from "./load.js";
import { type Effort, HEATS, race } from "./race.js";
import { describe, withAnswers } from "./trials.js";

export type Measured = Pick<Results, "busyShare" | "unfinished" | "cells">;

/** After each set, `onSet` is given all that is known so far. If the signal aborts, this returns that. */
export async function measure(
  plan: Plan,
  bounds: Bounds,
  onSet: (soFar: Measured) => void,
): Promise<Measured> {
  const sets = groupBy(plan.workloads, (workload) => kindOf(placeOf(workload)));
  const meeting = new Meeting(plan, bounds, sets.flat().map(placeOf));
  try {
    for (const set of sets) {
      await meeting.runSet(set);
      progress("");
      onSet(meeting.measured);
    }
  } catch (error) {
    if (!bounds.signal?.aborted) throw error;
    progress("");
  }
  return meeting.measured;
}

/** A solver's heat on one river, and how to enter it there again. */
interface Entry {
  readonly subject: Subject;
  readonly heat: Entrant;
  again(): Entrant;
  /** Its entrant in the latest stage after the heats, unless it went out there with a time. */
  final?: Entrant;
}

class Meeting {
  private readonly plan: Plan;
  private readonly bounds: Bounds;
  private readonly method: Method;
  private readonly unfinished: Place[];
  private readonly entries: Entry[] = [];
  private readonly load = new Load();
  private heats = 0;

  constructor(plan: Plan, bounds: Bounds, places: Place[]) {
    this.plan = plan;
    this.bounds = bounds;
    this.method = plan.op === "solve" ? "solve" : "canCross";
    this.unfinished = places;
  }

  get measured(): Measured {
    return { busyShare: this.load.share, unfinished: [...this.unfinished], cells: this.cells };
  }

  private get cells(): Cell[] {
    const caught = this.entries.filter(({ heat }) => heat.keepsAnswers);
    const excuse = new Map(caught.map(({ subject, heat }) => [subject.solver, heat.keepsAnswers]));
    return this.entries.flatMap((entry) => toCell(entry, excuse.get(entry.subject.solver)));
  }

  async runSet(set: Workload[]): Promise<void> {
    const first = this.entries.length;
    for (const workload of set) {
      await this.runHeat(workload);
      // The last river stays unfinished until the final is over.
      if (workload !== set.at(-1)) this.unfinished.shift();
    }
    await this.runFinal(this.entries.slice(first));
    this.unfinished.shift();
  }

  private async runHeat(workload: Workload): Promise<void> {
    const { plan, method, bounds } = this;
    this.heats++;
    const rivers = workload.rivers();
    const trials = withAnswers(workload.name, rivers, method, bounds);
    const about = describe(workload, rivers, trials);
    const step = `${this.heats}/${plan.workloads.length}`;
    const again = laterTrials(workload, trials ?? []);
    const unseen = (variant: number) =>
      withAnswers(workload.name, workload.rivers(variant), method, bounds);

    for (const together of plan.races) {
      const earlier = this.cells;
      const fit = together.filter(({ runsOn }) => runsOn?.(workload) ?? true);
      const entrants = fit.map((solution) => {
        const subject = {
          solver: solution.name,
          ...about,
          ...(solution.barred && { barred: true }),
        };
        const heat = new Entrant(solution, trials ?? [], method, bounds);
        heat.failure ??= whySkipped(subject, earlier);
        this.entries.push({
          subject,
          heat,
          again: () => new Entrant(solution, again(), method, bounds),
        });
        return heat;
      });
      await race(entrants, plan.effort, {
        timesLoading: this.heats === 1,
        beforeRound: (round, field) =>
          this.announce(`Round ${round}, ${step}: ${namesOf(field)} on ${riverName(about)}`),
        async afterwards() {
          for (const entrant of entrants)
            if (entrant.solution.file) await entrant.tryUnseen(unseen);
        },
      });
    }
  }

  private async runFinal(entries: Entry[]): Promise<void> {
    if (!this.plan.final) return;
    const { cells } = this;
    const kind = entries[0] && kindOf(entries[0].subject);
    const set = cells.filter((cell) => kindOf(cell) === kind);
    const chosen = semiFinalists(set, cells);
    let field = entries.filter(({ subject }) => chosen.some((cell) => isSame(cell, subject)));
    if (needsSemiFinal(chosen)) {
      const through = finalists(await this.runTogether(field, HEATS, `Semi-final of ${kind}`));
      const semiFinal = field;
      field = semiFinal.filter(({ final }) => through.includes(final!));
      for (const entry of semiFinal) if (!entry.final?.failure) entry.final = undefined;
    }
    await this.runTogether(field, this.plan.final, `Final of ${kind}`);
  }

  private async runTogether(field: Entry[], effort: Effort, stage: string): Promise<Entrant[]> {
    for (const entry of field) entry.final = entry.again();
    const entrants = field.map(({ final }) => final!);
    await race(entrants, effort, {
      beforeRound: (round, running) =>
        this.announce(`${stage}, round ${round}: ${namesOf(running)}`),
      isSettled: () => hasClearLeader(entrants),
    });
    return entrants;
  }

  private announce(line: string): Promise<void> {
    progress(line);
    return this.load.listen();
  }
}

function placeOf({ name, size }: Workload): Place {
  return { river: name, size };
}

function isSame(a: Subject, b: Subject): boolean {
  return a.solver === b.solver && riverName(a) === riverName(b);
}

function namesOf(field: Entrant[]): string {
  return [...new Set(field.map(({ solution }) => solution.name))].join(", ");
}

/** Only the answers are kept until the final, since some rivers are very long. */
function laterTrials(workload: Workload, trials: Trial[]): () => Trial[] {
  const truths = trials.map(({ truth }) => truth);
  return () =>
    workload
      .rivers()
      .map(({ stones }, at) => ({ name: workload.name, stones, truth: truths[at]! }));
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

/** If the solver `keepsAnswers`, on whichever river that was seen, none of its times means anything. */
function toCell({ subject, heat, final }: Entry, keepsAnswers?: string): Cell[] {
  const { roundsMs, loadsMs, firstsMs, peaks } = heat;
  const failure = heat.failure ?? final?.failure;
  if (failure) return [{ ...subject, ...failure }];
  if (keepsAnswers) return [{ ...subject, status: "skipped", detail: keepsAnswers }];
  if (roundsMs.length === 0) return [];
  const figures = {
    medianMs: median(roundsMs),
    firstMs: median(firstsMs),
    loadMs: loadsMs.length > 0 ? median(loadsMs) : undefined,
    peakBytes: peaks.length > 0 ? median(peaks) : null,
  };
  const finalMs = final?.roundsMs.length ? final.roundsMs : undefined;
  return [{ ...subject, status: "ok", ...figures, roundsMs, finalMs }];
}
