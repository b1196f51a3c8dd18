import { fstatSync, writeFileSync } from "node:fs";
import { Writable } from "node:stream";

// Keep `bigint`. Node holds on to the result of a plain stat, and while that is of a pipe it stops
// following links, so a later `import` cannot find the dependencies of a package that pnpm installed.
const isFile = fstatSync(1, { bigint: true }).isFile();

/**
 * Standard output. On a file, Node's own stream says nothing of a write that a full disk cuts short.
 * `writeFileSync` goes on with the rest, and so meets the error.
 */
export const stdout: Writable = isFile ? new Writable({ write }) : process.stdout;

function write(chunk: Buffer, _: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(1, chunk);
    done();
  } catch (error) {
    done(error as Error);
  }
}
