// Reads files that strangers have named and arranged. A name need not be UTF-8: each byte that is
// not stands in a path as a lone surrogate, so that the path is a string and still finds its file.
import { isUtf8 } from "node:buffer";
import { type BigIntStats, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { userPath } from "@frog-jump/terminal";
import { LoadError } from "./errors.js";

const FIRST_SURROGATE = 0xdc00;
const MOST_BYTES = 2 ** 24;

/** A path as the file system has it. */
export function bytesOf(path: string): Buffer {
  const parts = path.split(/(\p{Cs})/u);
  return Buffer.concat(
    parts.map((part, at) =>
      at % 2 ? Buffer.of(part.charCodeAt(0) - FIRST_SURROGATE) : Buffer.from(part),
    ),
  );
}

function pathOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(...[...bytes].map((b) => (b < 0x80 ? b : FIRST_SURROGATE + b)));
}

/** What a path leads to, or undefined if that is nothing. */
export function statOf(path: string): BigIntStats | undefined {
  try {
    // It may be a pipe: the terminal package's stdout.ts says why that needs `bigint`.
    return statSync(bytesOf(path), { bigint: true });
  } catch {
    return undefined;
  }
}

/** The path without links. One that leads nowhere stays as it is. */
export function realPath(path: string): string {
  try {
    return pathOf(realpathSync.native(bytesOf(path), "buffer"));
  } catch {
    return path;
  }
}

export function isInside(folder: string, path: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

/** The paths in a folder. Undefined if it cannot be read. */
export function everyEntryOf(folder: string): string[] | undefined {
  return fileNamesIn(folder)?.map((name) => join(folder, name));
}

/** The same, less what is hidden or installed. */
export function entriesOf(folder: string): string[] | undefined {
  return everyEntryOf(folder)?.filter((path) => !/^(?:\.|node_modules$)/.test(basename(path)));
}

/** What a path from the command line stands for. Node has put U+FFFD for each byte that is not UTF-8. */
export function pathsMeantBy(path: string): string[] {
  if (!path.includes("\ufffd")) return [path];
  const found = pathsMeantBy(dirname(path)).flatMap((folder) =>
    (fileNamesIn(userPath(folder)) ?? [])
      .filter((name) => bytesOf(name).toString() === basename(path))
      .map((name) => join(folder, name)),
  );
  return found.length > 0 ? found : [path];
}

function fileNamesIn(folder: string): string[] | undefined {
  try {
    return readdirSync(bytesOf(folder), "buffer").map(pathOf);
  } catch {
    return undefined;
  }
}

/** Only a regular file is opened: a pipe or a device may never end. Throws `LoadError`. */
export function contentsOf(path: string): Buffer {
  const stats = statOf(path);
  if (!stats) throw new LoadError("there is no such file");
  if (!stats.isFile() && !stats.isDirectory())
    throw new LoadError("it is a pipe or a device, and not a saved file");
  if (stats.size > MOST_BYTES) throw new LoadError(`it is over ${MOST_BYTES / 2 ** 20} MB`);
  try {
    return readFileSync(bytesOf(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new LoadError(
      code === "EACCES" ? "there is no permission to read it" : `it cannot be read (${code})`,
    );
  }
}

/** The same as text, which is empty if it cannot be read. */
export function textOf(path: string): string {
  try {
    return contentsOf(path).toString();
  } catch {
    return "";
  }
}
