// The files that a program writes. It checks them before any work, and never loses one.
import { accessSync, constants, fstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, extname, join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { warn } from "./terminal.js";
import { UsageError } from "./usage-error.js";
import { userPath } from "./user-path.js";

/**
 * Refuses an output that cannot be written, or that is one of the files `inUse` by any name or
 * link. Among those, `-` is standard input.
 */
export function checkOutput(flag: string, file: string, inUse: readonly string[]): void {
  const own = identity(userPath(file));
  const taken = inUse.some((other) => own === identity(other === "-" ? 0 : userPath(other)));
  const isStream = [1, 2].some((descriptor) => own === identity(descriptor));
  const refusal = (why: string) => new UsageError(`--${flag} ${file}: ${why}`);
  if (isStream) throw refusal("the report goes there: name a file of its own");
  if (taken) throw refusal("this run uses that file for something else");
  const fault = whyUnwritable(file);
  if (fault) throw refusal(fault);
  if (flag === "plot" && !["", ".svg"].includes(extname(file).toLowerCase()))
    warn(
      `Warning: --plot writes SVG, whatever the name. Most viewers will not open it as ${file}.`,
    );
}

/** The same for every name of a file, and for every name of one that does not exist yet. */
function identity(path: string | number): string {
  try {
    const { dev, ino } =
      typeof path === "number"
        ? fstatSync(path, { bigint: true })
        : statSync(path, { bigint: true });
    return `${dev} ${ino}`;
  } catch {
    return typeof path === "number" ? "" : destination(path);
  }
}

/** Where a write would land, also through links to a file that does not exist yet. */
function destination(path: string): string {
  try {
    for (let links = 0; links < 40; links++) {
      path = join(realpathSync(dirname(path)), basename(path));
      path = resolve(dirname(path), readlinkSync(path));
    }
  } catch {
    // It is no link.
  }
  return path;
}

function whyUnwritable(file: string): string | undefined {
  const path = destination(userPath(file));
  const folder = dirname(path);
  try {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      return `there is no folder ${folder}`;
    const existing = statSync(userPath(file), { throwIfNoEntry: false, bigint: true });
    if (/[/\\]$/.test(file) || (existing && !existing.isFile())) return "that is not a plain file";
    accessSync(folder, constants.W_OK);
    if (existing) accessSync(path, constants.W_OK);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The file of a `failed` run goes beside one that exists, as `NAME.failed-1.EXT`. */
export async function save(file: string, text: string, failed = false): Promise<void> {
  const wanted = userPath(file);
  let path = wanted;
  for (let copy = 1; failed && statSync(path, { throwIfNoEntry: false })?.size; copy++) {
    path = wanted.replace(/(\.\w+)?$/, `.failed-${copy}$1`);
  }
  // The library's own single write can be cut short in silence, so we fill its temporary file.
  const tmpfileCreated = (temporary: string) => writeFile(temporary, text);
  await writeFileAtomic(destination(path), "", { tmpfileCreated }).catch((error: Error) => {
    throw new UsageError(`cannot write ${path}: ${error.message}`);
  });
  warn(`Saved ${path}${path === wanted ? "" : `, and kept the earlier ${wanted}`}`);
}
