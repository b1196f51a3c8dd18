// turbo keeps a build under the hash of the files that turbo.json names, as they were when it started. A build from
// any other file, or from one that was saved since, would later be served for code that it does not hold.
import { statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { packages, ROOT, withUsed } from "./workspace.js";

/** `build` holds only what is compiled from `assembly`. */
const HASHED = ["src", "assembly", "build"];

/**
 * Throws unless a build of this package, from these files, may be kept.
 * @param {string} name
 * @param {string[]} files
 */
export function checkCacheable(name, files) {
  const used = packages.filter(({ manifest }) => manifest.name === name).flatMap(withUsed);
  const folders = used.flatMap(({ folder }) => HASHED.map((part) => join(folder, part) + sep));
  for (const file of files) {
    if (!folders.some((folder) => file.startsWith(folder)))
      throw new Error(
        `${name} imports ${relative(ROOT, file)}, which is not in its src, or in that of a library that it declares.`,
      );
    if (statSync(file).ctimeMs > Number(process.env.BUILD_STARTED))
      throw new Error(`${relative(ROOT, file)} was saved during the build: run the command again.`);
  }
}
