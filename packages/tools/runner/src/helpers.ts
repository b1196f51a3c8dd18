// The files that go with a solution. A file can load only what it names, so these are found by
// following names, however much else its folder holds.
import { dirname, extname, parse } from "node:path";
import { entriesOf, isInside, realPath, statOf, textOf } from "./files.js";
import { HEADERS, languageOf } from "./languages.js";
import type { Sources } from "./room.js";

/** The search ends once it has followed this many names. */
const MOST_FOLLOWED = 1000;
/** These are loaded by their folder's name. */
const IMPLIED = "index __init__ import package.json";

/** A file that stands alone: it may load what lies beside and below it. Throws `LoadError`. */
export function withHelpers(file: string): Sources {
  return { file, helpers: follow(file, languageOf(file).helpers, true) };
}

/** A file among other people's: it may load only the headers beside it. */
export function withHeaders(file: string): Sources {
  return { file, helpers: follow(file, HEADERS, false) };
}

/** The words on the lines that load another file. */
export function importedBy(text: string): Set<string> {
  const lines = text.split("\n").filter((line) => /import|require|include|from/.test(line));
  return new Set(lines.join(" ").split(/[\s"'`<>()/.,;]+/));
}

function follow(file: string, extensions: readonly string[], descends: boolean): string[] {
  const home = realPath(dirname(file));
  const unnamed = new Set(entriesOf(dirname(file)));
  unnamed.delete(file);
  const helpers: string[] = [];
  const texts = [textOf(file), IMPLIED];
  for (let followed = 0, before = -1; followed > before; ) {
    before = followed;
    const isNamed = isNamedBy(texts.join("\n"));
    for (const path of unnamed) {
      if (followed === MOST_FOLLOWED || !isNamed(path)) continue;
      unnamed.delete(path);
      const isFolder = statOf(path)?.isDirectory();
      if (!(isFolder ? descends : extensions.includes(extname(path).toLowerCase()))) continue;
      if (!isInside(home, realPath(path))) continue;
      followed++;
      if (isFolder) for (const entry of entriesOf(path) ?? []) unnamed.add(entry);
      else {
        helpers.push(path);
        texts.push(textOf(path));
      }
    }
  }
  return helpers;
}

function isNamedBy(text: string): (path: string) => boolean {
  const imported = importedBy(text);
  return (path) => {
    const { name, ext } = parse(path);
    // Data is source only if it is imported. A Java class may stand in a file of any name.
    return ext === ".json" ? imported.has(name) : ext === ".java" || text.includes(name);
  };
}
