// The one place where a child process is started and ended.
import { type ChildProcess, spawn } from "node:child_process";
import type { Duplex, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { LoadError, Stopped, timedOut } from "./errors.js";
import { killTree } from "./kill.js";
import { reapLater } from "./leftovers.js";
import { linesOf } from "./lines.js";
import { peakOfTree } from "./memory.js";

/** The most memory that a child may hold. */
export const MEGABYTES = 2048;

/** The most characters that are kept of what a child prints. */
const KEPT = 2 ** 16;

/** The last words of Node, Python, C++ and Java when there is no more. */
const DIED_OF_MEMORY =
  /out of memory|allocation failed|invalid (size error|array length)|MemoryError|bad_alloc/i;

export interface Launch {
  /** A program and its arguments, or a line for the shell. */
  readonly command: readonly string[] | string;
  /** Talk on descriptor 3, and discard what it prints, instead of on standard input and output. */
  readonly aside?: boolean;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Why it died, if it can tell from its standard error. */
  readonly diagnose?: (errors: string) => Stopped | undefined;
}

export interface Bounds {
  /** The limit for one call, in seconds. */
  readonly timeout: number;
  readonly megabytes?: number;
  /** Ends the child, and makes whatever waits for it throw. */
  readonly signal?: AbortSignal;
}

/** A solution that is ready to start. */
export type Program = (bounds: Bounds) => Launch;

export class Child {
  readonly input: Writable;
  /** The end of what it wrote on standard error. */
  errors = "";
  status: number | string | undefined;
  private readonly process: ChildProcess;
  private readonly bounds: Bounds;
  private readonly diagnose: Launch["diagnose"];
  private readonly lines: AsyncIterator<string>;
  private readonly gone: Promise<void>;
  private verdict: Error | undefined;

  constructor({ command, aside, cwd, env, diagnose }: Launch, bounds: Bounds) {
    bounds.signal?.throwIfAborted();
    const shell = typeof command === "string";
    const [program = "", ...args] = shell ? [command] : command;
    // In a group of its own, it can be ended with its helpers, and Ctrl-C reaches only us.
    const child = spawn(program, args, {
      cwd,
      env,
      shell,
      detached: process.platform !== "win32",
      stdio: aside ? ["ignore", "ignore", "pipe", "pipe"] : "pipe",
    });
    const channel = child.stdio[3] as Duplex | undefined;
    const output = channel ?? child.stdout!;
    output.on("error", () => {});
    child.stderr!.setEncoding("utf8").on("data", (text) => {
      this.errors = (this.errors + text).slice(-KEPT);
    });
    this.process = child;
    this.bounds = bounds;
    this.diagnose = diagnose;
    this.input = (channel ?? child.stdin!).on("error", () => {});
    this.lines = linesOf(output, aside ? Infinity : KEPT);
    this.gone = this.watch(program);
  }

  get pid(): number {
    return this.process.pid!;
  }

  /** Its next line, or undefined if it has ended by itself. Throws if it passes a bound first. */
  async line(seconds: number): Promise<string | undefined> {
    const { timeout, megabytes = MEGABYTES, signal } = this.bounds;
    const expire = () => this.kill(timedOut(timeout));
    const deadline = setTimeout(expire, seconds * 1000);
    const weigh = setInterval(() => {
      if (peakOfTree(this.pid) > megabytes * 2 ** 20) this.kill(this.outOfMemory());
    }, 100);
    try {
      const { done, value } = await this.lines.next().catch(() => ({ done: true, value: "" }));
      if (done) await this.gone;
      signal?.throwIfAborted();
      if (done && this.verdict) throw this.verdict;
      return done ? undefined : value;
    } finally {
      clearTimeout(deadline);
      clearInterval(weigh);
    }
  }

  /** Why it ended by itself. */
  crash(): Stopped {
    const known = this.diagnose?.(this.errors);
    if (known) return known;
    if (DIED_OF_MEMORY.test(this.errors)) return this.outOfMemory();
    const how = typeof this.status === "number" ? `status ${this.status}` : this.status;
    const last = this.errors.trim().split("\n").at(-1)!.slice(0, 200);
    return new Stopped("crash", `the process ended with ${how}${last && `: ${last}`}`);
  }

  async stop(): Promise<void> {
    this.kill();
    await this.gone;
  }

  private outOfMemory(): Stopped {
    return new Stopped("out-of-memory", `it needs over ${this.bounds.megabytes ?? MEGABYTES} MB`);
  }

  private kill(why?: Error): void {
    this.verdict ??= why;
    if (this.status === undefined && this.process.pid) killTree(this.pid);
  }

  private async watch(program: string): Promise<void> {
    const { process: child, bounds } = this;
    const forget = child.pid ? reapLater(child.pid) : undefined;
    const abort = () => this.kill();
    bounds.signal?.addEventListener("abort", abort);
    const closed = new Promise((resolve) => child.on("close", resolve));
    this.status = await new Promise((resolve) => {
      child.on("exit", (code, signal) => resolve(code ?? signal!));
      child.on("error", ({ code = "" }: NodeJS.ErrnoException) => {
        const cause =
          code === "ENOENT" ? "is not on the PATH: install it" : `cannot start (${code})`;
        this.verdict = new LoadError(`${program} ${cause}`);
        resolve(code);
      });
    });
    // Its helpers go with it. One that has left the group may hold the pipes open for ever.
    if (child.pid && process.platform !== "win32") killTree(child.pid);
    await Promise.race([closed, sleep(500, undefined, { ref: false })]);
    for (const stream of child.stdio) stream?.destroy();
    bounds.signal?.removeEventListener("abort", abort);
    forget?.();
  }
}

/** Runs a tool to its end, and returns what it printed. If it fails, that is in the `LoadError`. */
export async function runTool(launch: Launch, signal?: AbortSignal): Promise<string> {
  const timeout = 600;
  const child = new Child(launch, { timeout, megabytes: Infinity, signal });
  child.input.end();
  let output = "";
  for (let line = await child.line(timeout); line !== undefined; line = await child.line(timeout)) {
    output += `${line.trimEnd()}\n`;
  }
  if (child.status === 0) return output.trim();
  throw new LoadError((output + child.errors).trim() || child.crash().message);
}
