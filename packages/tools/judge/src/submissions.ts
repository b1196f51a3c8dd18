// What the paths that a user names stand for. A submission is one student's work: a named file, or one
// entry of a named folder, which is a file, or a subfolder with all that is in it.
import { basename, extname, join } from "node:path";
import {
  EXTENSIONS,
  entriesOf,
  isInside,
  LANGUAGES,
  LoadError,
  realPath,
  type Sources,
  statOf,
  withHeaders,
  withHelpers,
} from "@frog-jump/runner";
import { UsageError, userPath } from "@frog-jump/terminal";

/** A file that may get a row. */
export interface Entry {
  /** As the user would write it. */
  readonly name: string;
  readonly path: string;
  /** Throws `LoadError` if it is not to be judged. */
  sources(): Sources;
}

export type Submission = readonly Entry[];

/** The most that a subfolder may hold. */
const MOST = { entries: 5000, megabytes: 64 };
const SOURCES = LANGUAGES.flatMap(({ helpers }) => helpers);
const NO_SOLUTIONS = `no file in it ends in ${EXTENSIONS.join(" ")}`;
const UNREADABLE = "it is a folder that cannot be read";
/** So that 2.py comes before 10.py. */
const { compare } = new Intl.Collator("en", { numeric: true });

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

/** A file that is named alone. It may load the files around it. */
export function alone(name: string): Entry {
  const path = userPath(name);
  return { name, path, sources: () => withHelpers(path) };
}

/** In the order given, and each once. `note` is told of each folder that is passed over. */
export function submissionsIn(names: string[], note: (text: string) => void): Submission[] {
  const taken = new Set<string>();
  const isNew = ({ path }: Entry) => !taken.has(path) && taken.add(path);
  return names
    .flatMap((name) => (isFolder(userPath(name)) ? classIn(name, note) : [[fileOf(name)]]))
    .map((submission) => submission.filter(isNew));
}

function classIn(folder: string, note: (text: string) => void): Submission[] {
  const names = namesIn(folder);
  if (!names) return [[refused(folder, UNREADABLE)]];
  // A folder belongs to its own name, or else to the first link to it.
  const home = realPath(userPath(folder));
  const owners = new Map(names.map((name) => [join(home, basename(name)), name]));

  const submissions = names.flatMap((name): Submission[] => {
    const path = userPath(name);
    if (!statOf(path) && !isSolution(name)) return [[refused(name, "it is a link to nothing")]];
    if (!isFolder(path)) return isSolution(name) ? [[fileOf(name)]] : [];
    const real = realPath(path);
    const owner = isInside(real, home) ? folder : (owners.get(real) ?? name);
    owners.set(real, owner);
    const entries = owner === name ? subfolder(name, home) : [];
    if (entries.length > 0) return [entries];
    note(`${name} is passed over: ${owner === name ? NO_SOLUTIONS : `it leads to ${owner}`}`);
    return [];
  });
  if (submissions.length > 0) return submissions;
  throw new UsageError(`${folder} has no solutions: ${NO_SOLUTIONS}`);
}

/** A link in it is the student's, and so may not bring in what lies outside. */
function subfolder(top: string, classroom: string): Submission {
  const home = realPath(userPath(top));
  const helpers: string[] = [];
  const entries: Entry[] = [];
  const visited = new Set([home]);
  let [count, bytes] = [0, 0];

  function walk(folder: string): void {
    const names = namesIn(folder);
    if (!names) entries.push(refused(folder, UNREADABLE));
    for (const name of names ?? []) {
      if (++count > MOST.entries) return;
      const path = userPath(name);
      const real = realPath(path);
      if (!isInside(home, real)) {
        if (isSolution(name) || (isFolder(path) && !isInside(classroom, real)))
          entries.push(refused(name, `it is a link that leads out of ${top}`));
      } else if (isFolder(path)) {
        if (!visited.has(real) && visited.add(real)) walk(name);
      } else if (SOURCES.includes(extname(name).toLowerCase())) {
        helpers.push(path);
        bytes += Number(statOf(path)?.size ?? 0);
        if (isSolution(name))
          entries.push({ name, path, sources: () => ({ file: path, helpers }) });
      }
    }
  }

  walk(top);
  if (count <= MOST.entries && bytes <= MOST.megabytes * 2 ** 20) return entries;
  return [refused(top, `it holds over ${MOST.entries} files, or ${MOST.megabytes} MB of source`)];
}

function namesIn(folder: string): string[] | undefined {
  return entriesOf(userPath(folder))
    ?.map((path) => join(folder, basename(path)))
    .sort(compare);
}

function isSolution(name: string): boolean {
  return EXTENSIONS.includes(extname(name).toLowerCase());
}

function fileOf(name: string): Entry {
  const path = userPath(name);
  return { name, path, sources: () => withHeaders(path) };
}

function refused(name: string, why: string): Entry {
  const sources = () => {
    throw new LoadError(why);
  };
  return { name, path: userPath(name), sources };
}
