// Judges the files of one submission, and tells its solutions from their helpers.
import { parse } from "node:path";
import { list } from "@frog-jump/present";
import { importedBy, textOf } from "@frog-jump/runner";
import type { Entry, Submission } from "./submissions.js";
import type { Unloadable, Verdict } from "./verdict.js";

/** A definition of canCross, in any of the languages, as opposed to a call or an import. */
const DEFINES = [
  /\b(?:def|function) +can_?cross\b/i,
  /\bcanCross\s*(?::[^=\n]*)?[=:]\s*(?:async +)?(?:function|lambda|\w+\s*=>|\([^()]*\)[^=\n]*=>)/,
  /(?<![.\w])canCross\s*\([^()]*\)[\w\s,:]*\{/,
];

/** A list of names is cut short after so many. */
const MOST_NAMED = 5;

/** The verdicts on a submission's solutions. Each names the work beside it that could not be judged. */
export async function* verdictsOn(
  { entries, unjudged = [] }: Submission,
  judge: (entry: Entry) => Promise<Verdict>,
): AsyncGenerator<[Entry, Verdict]> {
  const more = unjudged.length > MOST_NAMED ? [`${unjudged.length - MOST_NAMED} more`] : [];
  const names = list([...unjudged.slice(0, MOST_NAMED), ...more]);
  const omitted = `Not judged: ${names}. A solution must be unpacked, and its name must end in its language's extension.`;
  for await (const [entry, verdict] of onSolutions(entries, judge)) {
    const omissions = unjudged.length > 0 ? [...verdict.omissions, omitted] : verdict.omissions;
    yield [entry, { ...verdict, omissions }];
  }
}

/**
 * Each file that defines canCross gets a verdict. If none does, the first in which a solution is found
 * gets it. If there is none of those either, one file says why, so that the student has a row.
 */
async function* onSolutions(
  entries: readonly Entry[],
  judge: (entry: Entry) => Promise<Verdict>,
): AsyncGenerator<[Entry, Verdict]> {
  const texts = new Map(entries.map((entry) => [entry, sourceOf(entry)]));
  // A file that is refused unread may define one too.
  const defining = entries.filter((entry) => {
    const text = texts.get(entry);
    return text === undefined || DEFINES.some((pattern) => pattern.test(text));
  });
  for (const entry of defining) yield [entry, await judge(entry)];
  if (defining.length > 0) return;

  // Any file of one function could be a solution, so those that another imports are tried last.
  const imports = entries.map((entry) => importedBy(texts.get(entry)!));
  const isImported = (entry: Entry) =>
    imports.some((names, at) => entries[at] !== entry && names.has(nameOf(entry.path)));
  let excuse: [Entry, Unloadable] | undefined;
  for (const entry of [
    ...entries.filter((entry) => !isImported(entry)),
    ...entries.filter(isImported),
  ]) {
    const verdict = await judge(entry);
    if (verdict.verdict !== "unloadable") return yield [entry, verdict];
    // A fault in loading says more than that nothing was found.
    if (!excuse || (excuse[1].isEmpty && !verdict.isEmpty)) excuse = [entry, verdict];
  }
  if (excuse) yield excuse;
}

/** Undefined if it is refused. */
function sourceOf(entry: Entry): string | undefined {
  try {
    return textOf(entry.sources().file);
  } catch {
    return undefined;
  }
}

/** The name by which it is imported. */
function nameOf(path: string): string {
  const { name, dir } = parse(path);
  return name === "index" || name === "__init__" ? parse(dir).name : name;
}
