// frog-jump judge: one solution gets its verdict in full, and several get a row each.
import {
  alone,
  type Entry,
  type Group,
  isFolder,
  Judge,
  type Submission,
  studentOf,
  submissionsIn,
  verdictsOn,
} from "@frog-jump/judge";
import { printable } from "@frog-jump/present";
import { pathsMeantBy, Sandbox } from "@frog-jump/runner";
import { interruption, progress, UsageError, userPath, warn } from "@frog-jump/terminal";
import { print } from "../print.js";
import { Feedback } from "./feedback.js";
import { type Options, parseOptions } from "./options.js";
import { ours, theirs } from "./rivers.js";
import { asJson, ROWS } from "./rows.js";
import { inFull } from "./text.js";

const STATUS = { passed: 0, failed: 1, unusable: 2 };

/** What all the solutions of a run share. */
interface Desk {
  readonly judge: Judge;
  readonly groups: readonly Group[];
  readonly format: Options["format"];
  readonly feedback: Feedback | undefined;
}

export async function judge(args: string[]): Promise<number> {
  const options = parseOptions(args);
  const { command, input, format, timeout } = options;
  const names = options.paths.flatMap(pathsMeantBy);
  const isClass = names.length > 1 || names.map(userPath).some(isFolder);
  const submissions = isClass ? submissionsIn(names, (note) => warn(`frog-jump: ${note}`)) : [];
  const sandbox = options.trust || command ? undefined : await sandboxFor(isClass);
  const rivers = input === undefined ? ours(options) : await theirs(input, options);
  const feedback =
    options.feedback === undefined ? undefined : new Feedback(options.feedback, names);
  const desk: Desk = {
    judge: new Judge({ ...rivers, timeout, sandbox, signal: interruption() }),
    groups: rivers.groups,
    format,
    feedback,
  };
  try {
    const status = await (isClass
      ? judgeAll(submissions, desk)
      : judgeOne(names[0], command, desk));
    return feedback?.failed ? STATUS.unusable : status;
  } finally {
    progress("");
  }
}

/** Shows progress only on a terminal, where each line replaces the last. In a file there would be thousands. */
function flash(line: string): void {
  if (process.stderr.isTTY) progress(line);
}

/** Naming one file is a request to run it, with or without a sandbox. */
function sandboxFor(isClass: boolean): Promise<Sandbox | undefined> {
  return Sandbox.open().catch((error: Error) => {
    if (!isClass) {
      warn(`frog-jump: it runs with your own rights, in no sandbox, since ${error.message}.`);
      return undefined;
    }
    throw new UsageError(
      `several solutions are judged only in bubblewrap's sandbox, but ${error.message}. Install bubblewrap 0.8 or later, on a Linux that allows user namespaces; or add --trust to run them with your own rights.`,
    );
  });
}

async function judgeOne(file: string | undefined, command: string | undefined, desk: Desk) {
  const entry = file === undefined ? undefined : alone(file);
  const verdict = await (entry
    ? desk.judge.file(entry.sources, flash)
    : desk.judge.command(command!, userPath("."), flash));
  progress("");
  if (entry) desk.feedback?.write(entry, verdict);
  const { notes, lines } = inFull(file ?? "the command", verdict);
  if (notes.length > 0) warn(...notes);
  if (verdict.verdict === "unloadable") return STATUS.unusable;
  const name = file ?? command!;
  const { header, row } = ROWS.csv([name], desk.groups);
  const forms = {
    text: () => lines.map(printable).join("\n"),
    json: () => JSON.stringify(asJson(verdict)),
    csv: () => `${header}\n${row(name, verdict, file ? studentOf(file) : name)}`,
  };
  await print(forms[desk.format]());
  return verdict.verdict === "pass" ? STATUS.passed : STATUS.failed;
}

/** One at a time, so that no file's time depends on another's. */
async function judgeAll(submissions: Submission[], desk: Desk): Promise<number> {
  const entries = submissions.flatMap(({ entries }) => entries);
  const { header, row } = ROWS[desk.format](
    entries.map(({ name }) => name),
    desk.groups,
  );
  if (header) await print(header);
  const judgeFile = (entry: Entry) => {
    const step = `${entries.indexOf(entry) + 1}/${entries.length} ${entry.name}`;
    progress(`Judging ${step}`);
    return desk.judge.file(entry.sources, (line) => flash(`${step}: ${line}`));
  };
  let rows = 0;
  let passes = 0;
  for (const submission of submissions) {
    for await (const [entry, verdict] of verdictsOn(submission, judgeFile)) {
      progress("");
      for (const note of [...verdict.omissions, ...verdict.notes])
        warn(`frog-jump: ${entry.name}: ${note}`);
      desk.feedback?.write(entry, verdict);
      rows++;
      if (verdict.verdict === "pass") passes++;
      if (!(await print(row(entry.name, verdict, submission.student)))) return STATUS.failed;
    }
  }
  warn(`${passes} of ${rows} passed.`);
  return passes === rows ? STATUS.passed : STATUS.failed;
}
