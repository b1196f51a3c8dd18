// Measures a plan, one child process at a time. A cell's rounds are a whole pass apart, so that a
// busy moment on the machine spoils one round of a few cells, and not every round of one.
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Plan, PlannedRiver } from "../plan.js";
import type { Cell, Failure, Subject } from "../results.js";
import { UsageError } from "../usage-error.js";
import type { Answer, Job, Report, Round } from "./protocol.js";
import { runChild } from "./run-child.js";
import { BUSY, summarize } from "./summarize.js";

const MEGABYTES = 2048;
const MIN_ROUNDS = 2;
const MAX_ROUNDS = 6;
/** Rounds close together share their luck, so a short run takes more, for this long. */
const MIN_RUN_MS = 3000;
/** Further rounds get this share of the time that the first ones took, or at least 5 s. */
const RETAKE_SHARE = 1 / 3;
/** A call this slow is measured in one round. */
const SLOW_MS = 1500;

interface Trial {
  readonly subject: Subject;
  readonly job: Job;
  readonly rounds: Round[];
  failure?: Failure;
}

type Run = (job: Job) => Promise<Report>;

/** If `signal` aborts, this returns the cells measured so far. */
export async function measure(
  plan: Plan,
  signal: AbortSignal,
  progress: (round: number, done: number, total: number, subject: Subject) => void,
): Promise<Cell[]> {
  const folder = mkdtempSync(join(tmpdir(), "frog-jump-bench-"));
  const run: Run = (job) => runChild(job, { timeout: plan.timeout, megabytes: MEGABYTES }, signal);
  const trials: Trial[] = [];
  try {
    for (const [index, river] of plan.rivers.entries()) {
      trials.push(...(await prepare(plan, river, join(folder, `${index}`), run)));
    }
    const start = performance.now();
    let deadline = Infinity;
    for (let round = 1; round <= MAX_ROUNDS; round++) {
      const required = round <= MIN_ROUNDS || performance.now() - start < MIN_RUN_MS;
      const due = trials.filter(
        (trial) => isOpen(trial) && (required || isDoubtful(trial, trials)),
      );
      for (const [done, trial] of due.entries()) {
        if (performance.now() > deadline) break;
        progress(round, done, due.length, trial.subject);
        await attempt(trial, trials, run);
      }
      const now = performance.now();
      if (round === MIN_ROUNDS) deadline = now + Math.max((now - start) * RETAKE_SHARE, 5000);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    rmSync(folder, { recursive: true });
  }
  return trials
    .filter(({ failure, rounds }) => failure || rounds.length > 0)
    .map(({ subject, failure, rounds }) => ({ ...subject, ...(failure ?? summarize(rounds)) }));
}

/** Writes a river where the children can read it, and settles what they must answer. */
async function prepare(
  plan: Plan,
  river: PlannedRiver,
  stonesFile: string,
  run: Run,
): Promise<Trial[]> {
  const { op } = plan;
  const positions = Float64Array.from(river.stones());
  writeFileSync(stonesFile, positions);
  const digest = createHash("sha256").update(positions).digest("hex").slice(0, 16);

  // A family knows whether it can be crossed, but not how far the frog gets.
  const { crossable } = river;
  const known = crossable === true || (crossable === false && op === "can-cross");
  const expected = known ? { crossable } : await consult(plan, stonesFile, run);
  const failure: Failure | undefined = expected
    ? undefined
    : { status: "skipped", detail: "the built-in solvers could not settle the right answer" };

  const about = {
    river: river.name,
    size: positions.length,
    digest,
    crossable: expected?.crossable ?? null,
  };
  return plan.solvers.map(({ name, path }) => ({
    subject: { solver: name, ...about },
    job: { module: path, stonesFile, op, expected },
    rounds: [],
    failure,
  }));
}

/** The first answer that two referees give, or else the only answer that any gives. */
async function consult({ referees, op }: Plan, stonesFile: string, run: Run) {
  const answers: Answer[] = [];
  for (const { path } of referees) {
    const report = await run({ module: path, stonesFile, op });
    if (report.status !== "answered") continue;
    if (answers.some((answer) => isDeepStrictEqual(answer, report.answer))) return report.answer;
    answers.push(report.answer);
  }
  return answers.length === 1 ? answers[0] : undefined;
}

function isOpen({ failure, rounds }: Trial): boolean {
  return !failure && rounds.every(({ medianMs }) => medianMs <= SLOW_MS);
}

/** True if a cell's rounds disagree, or the machine was busy during its best one. */
function isDoubtful({ rounds }: Trial, all: Trial[]): boolean {
  const quietest = Math.min(...all.flatMap((trial) => trial.rounds.map(({ probeMs }) => probeMs)));
  const { spread, probeMs } = summarize(rounds);
  return spread > 0.1 || probeMs > BUSY * quietest;
}

async function attempt(trial: Trial, all: Trial[], run: Run): Promise<void> {
  const { solver, river, size } = trial.subject;
  const smaller = all.find(
    ({ subject, failure }) =>
      failure?.status === "timeout" &&
      subject.solver === solver &&
      subject.river === river &&
      subject.size < size,
  );
  const report: Report = smaller
    ? { status: "skipped", detail: `it timed out at ${smaller.subject.size} stones` }
    : await run(trial.job);
  if (report.status === "not-a-solver") {
    throw new UsageError(`${solver} must export a solver, or a function canCross`);
  }
  if (report.status === "ok") trial.rounds.push(report);
  else if (report.status !== "answered") trial.failure = report;
}
