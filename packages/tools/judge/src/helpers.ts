// Judges the files of one submission, and tells its solutions from their helpers.
import { parse } from "node:path";
import { importedBy, textOf } from "@frog-jump/runner";
import type { Entry, Submission } from "./submissions.js";
import type { Verdict } from "./verdict.js";

const NAMES_METHOD = /can_?cross/i;

/**
 * A file with no solution in it gets no verdict, if another has one. Any file of one function could be
 * a solution, so one that another imports, and that does not say canCross, is tried only if none is.
 */
export async function* verdictsOn(
  submission: Submission,
  judge: (entry: Entry) => Promise<Verdict>,
): AsyncGenerator<[Entry, Verdict]> {
  const files = submission.map((entry) => {
    const text = sourceOf(entry);
    const mayHelp = text !== undefined && !NAMES_METHOD.test(text);
    return { entry, mayHelp, imports: importedBy(text ?? "") };
  });
  const helpers = files.filter(
    ({ entry, mayHelp }) =>
      mayHelp &&
      files.some((other) => other.entry !== entry && other.imports.has(nameOf(entry.path))),
  );
  const withheld: [Entry, Verdict][] = [];
  for (const candidates of [files.filter((file) => !helpers.includes(file)), helpers]) {
    let found = false;
    for (const { entry, mayHelp } of candidates) {
      const verdict = await judge(entry);
      if (verdict.verdict === "unloadable" && (verdict.isEmpty || mayHelp)) {
        withheld.push([entry, verdict]);
      } else {
        found = true;
        yield [entry, verdict];
      }
    }
    if (found) return;
  }
  yield* withheld;
}

/** Undefined if it is refused. */
function sourceOf(entry: Entry): string | undefined {
  try {
    return textOf(entry.sources().file) || undefined;
  } catch {
    return undefined;
  }
}

/** The name by which it is imported. */
function nameOf(path: string): string {
  const { name, dir } = parse(path);
  return name === "index" || name === "__init__" ? parse(dir).name : name;
}
