// A solution's private copy, in which it is compiled and run. The copy of /a/b.js is COPY/a/b.js, so
// relative paths work as they did, and a message can give its paths from the solution's own folder.
import { accessSync, constants, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, parse, sep } from "node:path";
import { type Launch, MEGABYTES, runTool } from "./child.js";
import { temporaryFolder } from "./cleanup.js";
import { DRIVERS } from "./drivers.js";
import { cleanEnvironment } from "./environment.js";
import { LoadError, MachineError, Stopped, unloadable } from "./errors.js";
import { contentsOf, isInside, realPath, statOf } from "./files.js";
import { removeFolder } from "./kill.js";
import type { Sandbox, Tool } from "./sandbox.js";

const COMPILER = { timeout: 60, megabytes: MEGABYTES };
/** A file's first two bytes: a byte-order mark, or a character with a zero byte. */
const UTF_16 = /^(?:fffe|feff|00..|..00)$/;

/** A solution's file, and the others that it may load. The paths are absolute. */
export interface Sources {
  readonly file: string;
  readonly helpers: readonly string[];
}

export class Room {
  /** The copy of the solution's file. */
  readonly file: string;
  private readonly folder = temporaryFolder();
  private readonly root: string;
  private readonly sandbox: Sandbox | undefined;
  private readonly libraries: string[] = [];

  /** Throws `LoadError` if the file cannot be read. A helper that cannot is left out. */
  constructor({ file, helpers }: Sources, sandbox?: Sandbox) {
    this.root = parse(file).root;
    this.sandbox = sandbox;
    const contents = contentsOf(file);
    if (UTF_16.test(contents.toString("hex", 0, 2)))
      throw new LoadError("it is saved as UTF-16: save it as UTF-8");
    this.file = this.copy(file, contents);
    for (const helper of helpers) {
      try {
        this.copy(helper, contentsOf(helper));
      } catch (error) {
        if (!(error instanceof LoadError)) throw error;
      }
    }
    for (const folder of new Set([file, ...helpers].flatMap(foldersAbove)))
      this.linkLibraries(join(folder, "node_modules"));
  }

  /** Text with paths from the solution's own folder. Where that lies is nothing to do with its author. */
  readonly reword = (text: string): string =>
    foldersAbove(this.file)
      .filter((folder) => isInside(this.copyOf(this.root), folder))
      .reduce(
        (said, folder, up) => said.replaceAll(join(folder, sep), `..${sep}`.repeat(up)),
        text,
      );

  /** A new folder for a compiler to work in. */
  workshop(): string {
    return mkdtempSync(join(this.folder, "build-"));
  }

  /** How to start the solution, in the copy of its own folder. */
  launch(tool: Tool, args: string[]): Launch {
    return this.start(tool, args, dirname(this.file), false);
  }

  /** Runs a compiler in a `workshop`. Throws a `LoadError`, with its report if it ended by itself. */
  async compile(tool: Tool, args: string[], workshop: string, signal?: AbortSignal): Promise<void> {
    try {
      await runTool(this.start(tool, args, workshop, true), { ...COMPILER, signal });
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      const need = error.status === "timeout" ? `${COMPILER.timeout} s` : `${MEGABYTES} MB`;
      throw unloadable(`compiling it takes more than ${need}`, error);
    }
  }

  /** For a program that a compiler has made. */
  checkRunnable(program: string): void {
    try {
      accessSync(program, constants.X_OK);
    } catch {
      throw new MachineError(
        `no program can be run in ${tmpdir()}, which may be mounted noexec: set TMPDIR to another folder`,
      );
    }
  }

  close(): void {
    removeFolder(this.folder);
  }

  private start(tool: Tool, args: string[], cwd: string, builds: boolean): Launch {
    const readable = [DRIVERS, this.folder, ...this.libraries];
    const launch = this.sandbox?.confine(tool, args, { cwd, readable, builds }) ?? {
      command: [tool.program, ...args],
      env: cleanEnvironment(cwd),
    };
    return { ...launch, cwd, reword: this.reword };
  }

  private copyOf(path: string): string {
    // A program's arguments must be UTF-8, so the copy has U+FFFD for each byte of a name that is not.
    const name = Buffer.from(path.slice(this.root.length) || "/").toString();
    return join(this.folder, "copy", name);
  }

  private copy(path: string, contents: Buffer): string {
    const copy = this.copyOf(path);
    try {
      mkdirSync(dirname(copy), { recursive: true });
      writeFileSync(copy, contents);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "ENAMETOOLONG") throw new LoadError("its path is too long: shorten it");
      throw new MachineError(`cannot copy a file to ${tmpdir()} (${code}): check TMPDIR`);
    }
    return copy;
  }

  /** A link by that name to any other folder would show that folder to the solution. */
  private linkLibraries(path: string): void {
    const real = realPath(path);
    if (!statOf(real)?.isDirectory() || basename(real) !== basename(path)) return;
    const link = this.copyOf(path);
    if (!statOf(dirname(link)) || statOf(link)) return;
    symlinkSync(real, link, "junction");
    this.libraries.push(real);
  }
}

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}
