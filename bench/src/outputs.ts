import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { userPath } from "@frog-jump/stones-file";
import writeFileAtomic from "write-file-atomic";
import type { Options } from "./options.js";
import { markdown } from "./report/table.js";
import type { Results } from "./results.js";
import { UsageError } from "./usage-error.js";

const renderers = {
  json: (results: Results) => `${JSON.stringify(results, null, 2)}\n`,
  markdown,
  // The charting library takes longer to load than everything else together.
  plot: async (results: Results) => (await import("./report/plot.js")).plot(results),
};

function requested(options: Options) {
  return (["json", "markdown", "plot"] as const).flatMap((flag) => {
    const file = options[flag];
    return file === undefined ? [] : [{ flag, file, path: userPath(file) }];
  });
}

/** Refuses an output that cannot be written, or that would overwrite an input or another output. */
export function checkOutputs(options: Options): void {
  const { input = [], solver = [], from, compare } = options;
  const taken = [...input, ...solver].map(userPath);
  // Results may replace results, but nothing else may.
  const saved = [from, compare].flatMap((file) => (file === undefined ? [] : [userPath(file)]));
  for (const { flag, file, path } of requested(options)) {
    const inUse = taken.includes(path) || (flag !== "json" && saved.includes(path));
    const fault = inUse ? "this run uses that file for something else" : whyUnwritable(file, path);
    if (fault) throw new UsageError(`--${flag} ${file}: ${fault}`);
    taken.push(path);
  }
}

function whyUnwritable(file: string, path: string): string | undefined {
  const folder = dirname(path);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return `there is no folder ${folder}`;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (/[/\\]$/.test(file) || (existing && !existing.isFile())) return "that is not a plain file";
    accessSync(folder, constants.W_OK);
    if (existing) accessSync(path, constants.W_OK);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The files of a `failed` run go beside any that exist, as `NAME.failed-1.EXT`. */
export async function writeOutputs(
  options: Options,
  results: Results,
  failed: boolean,
): Promise<void> {
  for (const { flag, path: wanted } of requested(options)) {
    let path = wanted;
    for (let copy = 1; failed && statSync(path, { throwIfNoEntry: false })?.size; copy++) {
      path = wanted.replace(/(\.\w+)?$/, `.failed-${copy}$1`);
    }
    await writeFileAtomic(path, await renderers[flag](results)).catch((error: Error) => {
      throw new UsageError(`cannot write ${path}: ${error.message}`);
    });
    console.error(`Saved ${path}${path === wanted ? "" : `, and kept the earlier ${wanted}`}`);
  }
}
