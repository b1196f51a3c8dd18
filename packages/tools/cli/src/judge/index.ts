// frog-jump judge: one solution gets its verdict in full, and several get a row each.
import { LoadError } from "@frog-jump/runner";
import { interruption, printable, progress, warn } from "@frog-jump/shell";
import { print } from "../print.js";
import { isFolder, solutionsIn } from "./files.js";
import { type Hearing, hear } from "./hearing.js";
import { parseOptions } from "./options.js";
import { ours, theirs } from "./rivers.js";
import { table } from "./table.js";
import { unloadable } from "./verdict.js";

/** Such lines come too fast for anything but a terminal. */
const flash = (line: string) => process.stderr.isTTY && progress(line);

export async function judge(args: string[]): Promise<number> {
  const options = parseOptions(args);
  const { paths, input } = options;
  const files = paths.length > 1 || paths.some(isFolder) ? solutionsIn(paths) : undefined;
  const rivers = input === undefined ? ours(options) : await theirs(input, options.counted);
  const hearing = { options, rivers, signal: interruption() };
  try {
    return await (files ? judgeAll(files, hearing) : judgeOne(paths[0], hearing));
  } finally {
    progress("");
  }
}

async function judgeOne(file: string | undefined, hearing: Hearing): Promise<number> {
  const note = (text: string) => warn(`frog-jump: ${text}`);
  const { json, text } = await hear(file, hearing, { note, show: flash }).catch((error) => {
    if (error instanceof LoadError)
      error.message = `cannot load ${printable(file ?? "the command")}: ${error.message}`;
    throw error;
  });
  progress("");
  const { format } = hearing.options;
  await print(format === "json" ? JSON.stringify(json) : text.map(printable).join("\n"));
  return json.verdict === "pass" ? 0 : 1;
}

/** One at a time, so that no file's time depends on another's. */
async function judgeAll(files: string[], hearing: Hearing): Promise<number> {
  const asJson = hearing.options.format === "json";
  const { header, row } = table(files);
  if (!asJson) await print(header);
  let passes = 0;
  for (const [at, file] of files.entries()) {
    const step = `${at + 1}/${files.length} ${file}`;
    progress(`Judging ${step}`);
    const note = (text: string) => warn(`frog-jump: ${file}: ${text}`);
    const show = (line: string) => flash(`${step}: ${line}`);
    const verdict = await hear(file, hearing, { note, show }).catch((error) => {
      if (error instanceof LoadError) return unloadable(error.message);
      throw error;
    });
    progress("");
    if (verdict.json.verdict === "pass") passes++;
    if (!(await print(asJson ? JSON.stringify({ file, ...verdict.json }) : row(file, verdict))))
      return 1;
  }
  warn(`${passes} of ${files.length} passed. Judge a file alone for its verdict in full.`);
  return passes === files.length ? 0 : 1;
}
