// The solutions that paths stand for.
import { existsSync, readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { EXTENSIONS } from "@frog-jump/runner";
import { UsageError, userPath } from "@frog-jump/shell";

/** So that 2.py comes before 10.py. */
const { compare } = new Intl.Collator("en", { numeric: true });

export function isFolder(path: string): boolean {
  // It may be a pipe: the shell package's stdout.ts says why that needs `bigint`.
  return existsSync(userPath(path)) && statSync(userPath(path), { bigint: true }).isDirectory();
}

/** Each file once, in the order given. A path that is no folder is kept, whatever it is. */
export function solutionsIn(paths: string[]): string[] {
  const files = paths.flatMap((path) => {
    const found = isFolder(path) ? below(path) : [path];
    if (found.length > 0) return found;
    throw new UsageError(`${path} has no solutions: no file in it ends in ${EXTENSIONS.join(" ")}`);
  });
  return [...new Map(files.map((file) => [userPath(file), file])).values()];
}

/** What is hidden or installed is nobody's solution. */
function below(folder: string): string[] {
  try {
    return readdirSync(userPath(folder), { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .sort((a, b) => compare(a.name, b.name))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return below(path);
        return EXTENSIONS.includes(extname(path).toLowerCase()) ? [path] : [];
      });
  } catch {
    // It gets a row, which says that it cannot be read.
    return [folder];
  }
}
