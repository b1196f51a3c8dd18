import { fstatSync, writeFileSync } from "node:fs";
import { Writable } from "node:stream";

/**
 * Standard output. On a file, Node's own stream says nothing of a write that a full disk cuts short.
 * `writeFileSync` goes on with the rest, and so meets the error.
 */
export const stdout: Writable = fstatSync(1).isFile() ? new Writable({ write }) : process.stdout;

function write(chunk: Buffer, _: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(1, chunk);
    done();
  } catch (error) {
    done(error as Error);
  }
}
