// --feedback: a file for each solution, to hand back to its author.
import { accessSync, constants, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Entry, isFolder, type Verdict } from "@frog-jump/judge";
import { printable } from "@frog-jump/present";
import { bytesOf, isInside, statOf } from "@frog-jump/runner";
import { UsageError, userPath, warn } from "@frog-jump/terminal";
import { forStudent } from "./text.js";

export class Feedback {
  /** True once a file could not be written. */
  failed = false;
  private readonly folder: string;
  /** The innermost folder that holds all that was named. */
  private readonly top: string;

  /** Makes the folder, and refuses one that holds files. A mistyped path must not be the first of those. */
  constructor(folder: string, named: string[]) {
    const missing = named.find((name) => !statOf(userPath(name)));
    if (missing !== undefined) throw new UsageError(`${missing}: there is no such file or folder.`);
    this.folder = userPath(folder);
    const homes = named.map(userPath).map((path) => (isFolder(path) ? path : dirname(path)));
    this.top = homes.reduce(commonFolder);
    let why: string | undefined;
    try {
      mkdirSync(this.folder, { recursive: true });
      accessSync(this.folder, constants.W_OK);
      if (readdirSync(this.folder).length > 0) why = "it already holds files";
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      why = code === "EEXIST" ? "that is a file" : message;
    }
    if (why) throw new UsageError(`--feedback ${folder}: ${why}; name a new or empty folder.`);
  }

  /** Paths are given from the class's folder on, since the rest is the teacher's own. */
  write({ path }: Entry, verdict: Verdict): void {
    const name = relative(this.top, path);
    const lines = forStudent(name, verdict);
    const file = join(this.folder, `${name}.txt`);
    try {
      mkdirSync(bytesOf(dirname(file)), { recursive: true });
      writeFileSync(bytesOf(file), `${lines.map(printable).join("\n")}\n`, { flag: "wx" });
    } catch (error) {
      warn(`frog-jump: cannot write the feedback on ${name}: ${(error as Error).message}`);
      this.failed = true;
    }
  }
}

function commonFolder(a: string, b: string): string {
  return isInside(a, b) || a === dirname(a) ? a : commonFolder(dirname(a), b);
}
