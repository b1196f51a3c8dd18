// What the paths that a user names stand for. A submission is one student's work: a named file, or one
// entry of a named folder, which is a file, or a subfolder with all that is in it.
import { basename, extname, join, parse, relative } from "node:path";
import {
  EXTENSIONS,
  entriesOf,
  everyEntryOf,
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

export interface Submission {
  /** The subfolder's name, or the file's without its extensions. */
  readonly student: string;
  readonly entries: readonly Entry[];
  /** The files in its subfolder that look like work, but cannot be judged. */
  readonly unjudged?: readonly string[];
}

type Contents = Omit<Submission, "student">;

/** The most that a subfolder may hold. */
const MOST = { entries: 5000, megabytes: 64 };
const SOURCES = LANGUAGES.flatMap(({ helpers }) => helpers);
const NO_SOLUTIONS = `no file in it ends in ${EXTENSIONS.join(" ")}`;
const ARCHIVE = /\.(?:zip|tar|t?gz|7z|rar)$/i;
/** What archives, editors and tools leave in a folder. */
const LITTER = /^(?:\..*|__MACOSX|Thumbs\.db|desktop\.ini|__pycache__|node_modules)$/is;
/** Anywhere in a name, one of these shows that it is a program, as in `ann.py.txt`. */
const PROGRAMS = [
  ...EXTENSIONS,
  ...".c .cs .go .rs .kt .rb .swift .scala .php .pl .hs .ipynb".split(" "),
];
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

/** Of `ann.py`, and of `ann.py.txt` or `ann.tar.gz` too, it is `ann`. */
export function studentOf(file: string): string {
  const { name } = parse(file);
  return !isSolution(file) && looksLikeWork(name) ? studentOf(name) : name;
}

/** In the order given, and each once. `note` is told of all that is passed over. */
export function submissionsIn(names: string[], note: (text: string) => void): Submission[] {
  const all = names.flatMap((name) =>
    isFolder(userPath(name))
      ? classIn(name, note)
      : [{ student: studentOf(name), entries: [fileOf(name)] }],
  );
  const taken = new Set<string>();
  const submissions: Submission[] = [];
  for (const { entries, ...rest } of all) {
    submissions.push({ ...rest, entries: entries.filter(({ path }) => !taken.has(path)) });
    for (const { path } of entries) taken.add(path);
  }
  return submissions;
}

/** Every entry is a submission, if only one that is refused, unless a tool left it or it is a part of another. */
function classIn(folder: string, note: (text: string) => void): Submission[] {
  const names = listed(folder, everyEntryOf);
  if (!names) return [{ student: basename(folder), entries: [refused(folder, UNREADABLE)] }];
  const home = realPath(userPath(folder));
  const headers = new Set(
    names.filter(isSolution).flatMap((name) => withHeaders(userPath(name)).helpers),
  );
  // A folder belongs to its own name, or else to the first link to it.
  const owners = new Map(names.map((name) => [join(home, basename(name)), name]));

  function inFolder(name: string): Contents {
    const real = realPath(userPath(name));
    if (isInside(real, home)) return refusedWhole(name, "it is a link to the class's own folder");
    const owner = owners.get(real) ?? name;
    owners.set(real, owner);
    return owner === name
      ? subfolder(name, home)
      : refusedWhole(name, `it is a link to ${basename(owner)}`);
  }

  const submissions: Submission[] = [];
  for (const name of names) {
    const path = userPath(name);
    if (LITTER.test(basename(name)))
      note(`${name} is passed over: it is hidden, or left by a tool`);
    else if (headers.has(path))
      note(`${name} is passed over: it is a header that a solution includes`);
    else if (isFolder(path)) submissions.push({ student: basename(name), ...inFolder(name) });
    else {
      const entry = isSolution(name) ? fileOf(name) : refused(name, whyNoSolution(path));
      submissions.push({ student: studentOf(name), entries: [entry] });
    }
  }
  if (submissions.length > 0) return submissions;
  throw new UsageError(`${folder} has no solutions: ${NO_SOLUTIONS}`);
}

function looksLikeWork(name: string): boolean {
  const extensions =
    basename(name)
      .toLowerCase()
      .match(/\.[a-z]+/g) ?? [];
  return ARCHIVE.test(name) || extensions.some((extension) => PROGRAMS.includes(extension));
}

function whyNoSolution(path: string): string {
  if (!statOf(path)) return "it is a link to nothing";
  const { name, ext } = parse(path);
  if (ARCHIVE.test(ext)) return "it is an archive: unpack it into a folder";
  if (isSolution(name)) return `its name ends in ${ext}: save it as plain text, named ${name}`;
  return `its name ends in none of ${EXTENSIONS.join(" ")}`;
}

/** A link in it is the student's, and so may not bring in what lies outside. */
function subfolder(top: string, classroom: string): Contents {
  const home = realPath(userPath(top));
  const helpers: string[] = [];
  const entries: Entry[] = [];
  const unjudged: string[] = [];
  const visited = new Set([home]);
  let count = 0;
  let bytes = 0;

  function walk(folder: string): void {
    const names = listed(folder);
    if (!names) entries.push(refused(folder, UNREADABLE));
    for (const name of names ?? []) {
      if (++count > MOST.entries) return;
      if (LITTER.test(basename(name))) continue;
      const path = userPath(name);
      const real = realPath(path);
      if (!isInside(home, real)) {
        if (isSolution(name) || (isFolder(path) && !isInside(classroom, real)))
          entries.push(refused(name, `it is a link that leads out of ${basename(top)}`));
      } else if (isFolder(path)) {
        if (visited.has(real)) continue;
        visited.add(real);
        walk(name);
      } else if (SOURCES.includes(extname(name).toLowerCase())) {
        helpers.push(path);
        bytes += Number(statOf(path)?.size ?? 0);
        if (isSolution(name))
          entries.push({ name, path, sources: () => ({ file: path, helpers }) });
      } else if (looksLikeWork(name)) unjudged.push(relative(top, name));
    }
  }

  walk(top);
  if (count > MOST.entries || bytes > MOST.megabytes * 2 ** 20)
    return refusedWhole(
      top,
      `it holds over ${MOST.entries} files, or ${MOST.megabytes} MB of source`,
    );
  return { entries: entries.length > 0 ? entries : [refused(top, NO_SOLUTIONS)], unjudged };
}

/** The entries of a folder, sorted, and each as the user would write it. */
function listed(folder: string, entries = entriesOf): string[] | undefined {
  return entries(userPath(folder))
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

function refusedWhole(folder: string, why: string): Contents {
  return { entries: [refused(folder, why)] };
}
