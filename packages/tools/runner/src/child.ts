// The one place where a child process is started and ended.
import { type ChildProcess, spawn } from "node:child_process";
import { constants } from "node:os";
import type { Duplex, Writable } from "node:stream";
import { reapLater } from "./cleanup.js";
import { LoadError, MachineError, notInstalled, Stopped, timedOut } from "./errors.js";
import { killTree } from "./kill.js";
import { linesOf } from "./lines.js";
import { childrenOf, peakBytes, threadsOf, treeOf } from "./memory.js";

/** The most memory that a child may hold. */
export const MEGABYTES = 2048;
/** The most processes and threads that a confined child may have at once. */
export const MOST_TASKS = 300;

/** The most characters that are kept of what a child prints. */
const KEPT = 2 ** 16;

/** The last words of Node, Python, C++ and Java when there is no more. */
const DIED_OF_MEMORY =
  /out of memory|allocation failed|invalid (size error|array length)|MemoryError|bad_alloc/i;
/** The last words of bubblewrap, prlimit, a shell and the loader when a program or a library is not there. */
const NOT_RUNNABLE =
  /^bwrap: execvp|^prlimit: failed to execute|: (?:\d+|line \d+): .*(?:not found|No such file)|error while loading shared/;

export interface Launch {
  /** A program and its arguments, or a line for the shell. */
  readonly command: readonly string[] | string;
  /** Talk on descriptor 3, and discard what it prints, instead of on standard input and output. */
  readonly aside?: boolean;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** True if the command is bubblewrap's, and the program runs two processes below it. */
  readonly confined?: boolean;
  /** Puts what it says in the user's terms. */
  readonly reword?: (text: string) => string;
  /** Why it died, if it can tell from its standard error. */
  readonly diagnose?: (errors: string) => Stopped | undefined;
}

export interface Bounds {
  /** The limit for one call, in seconds. */
  readonly timeout: number;
  readonly megabytes?: number;
  /** A script may be loaded without the statements in which it calls its own solution. */
  readonly form?: "as-saved" | "without-examples";
  /** Ends the child, and makes whatever waits for it throw. */
  readonly signal?: AbortSignal;
}

/** A solution that is ready to start. */
export type Program = (bounds: Bounds) => Launch;

export class Child {
  readonly input: Writable;
  /** A longer line is cut. */
  longest = KEPT;
  status: number | string | undefined;
  private readonly process: ChildProcess;
  private readonly bounds: Bounds;
  private readonly launch: Launch;
  private readonly lines: AsyncIterator<string>;
  private readonly gone: Promise<void>;
  /** Why it was ended, or could not start. */
  private cause: Error | undefined;
  private written = "";
  /** The program's own process, once that is known. */
  private inner: number | undefined;

  constructor(launch: Launch, bounds: Bounds) {
    const { command, aside, cwd, env } = launch;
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
      this.written = (this.written + text).slice(-KEPT);
    });
    this.process = child;
    this.bounds = bounds;
    this.launch = launch;
    this.input = (channel ?? child.stdin!).on("error", () => {});
    this.lines = linesOf(output, () => this.longest);
    this.gone = this.watch(program);
  }

  /** The end of what it wrote on standard error. */
  get errors(): string {
    return this.reword(this.written);
  }

  /** The most that the program has held, if that can be known. Ask only once it has spoken. */
  get peakBytes(): number | undefined {
    const { pid } = this.process;
    this.inner ??= this.launch.confined ? childrenOf(pid!).flatMap(childrenOf)[0] : pid;
    return this.inner && peakBytes(this.inner);
  }

  reword(text: string): string {
    return this.launch.reword?.(text) ?? text;
  }

  /** Its next line, or undefined if it has ended by itself. Throws if it passes a bound first. */
  async line(seconds: number): Promise<string | undefined> {
    const { timeout, signal } = this.bounds;
    const expire = () => this.kill(timedOut(timeout));
    const deadline = setTimeout(expire, Math.max(seconds * 1000, 1));
    try {
      const { done, value } = await this.lines.next().catch(() => ({ done: true, value: "" }));
      if (done) await this.gone;
      signal?.throwIfAborted();
      if (done && this.cause) throw this.cause;
      return done ? undefined : value;
    } finally {
      clearTimeout(deadline);
    }
  }

  /** If it ended because the sandbox lacks a program or a library, what to say of that. */
  get unseen(): string | undefined {
    const last = this.errors.trim().split("\n").at(-1)!.slice(0, 200);
    if (!this.launch.confined || !NOT_RUNNABLE.test(last)) return undefined;
    return `the sandbox does not show all that the language's tools need (${last}): install them under /usr, or add --trust`;
  }

  /** Why it ended by itself. */
  crash(): Stopped {
    if (this.unseen) return new Stopped("crash", this.unseen);
    const known = this.launch.diagnose?.(this.errors);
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
    this.cause ??= why;
    if (this.status === undefined && this.process.pid) killTree(this.process.pid);
  }

  /** Bubblewrap reports a signal as a status, as a shell does. */
  private translate(status: number): number | string {
    const signal = Object.entries(constants.signals).find(([, number]) => status === 128 + number);
    return (this.launch.confined && signal?.[0]) || status;
  }

  private async watch(program: string): Promise<void> {
    const { process: child, bounds } = this;
    const forget = child.pid ? reapLater(child.pid) : undefined;
    const abort = () => this.kill();
    bounds.signal?.addEventListener("abort", abort);
    const weigh = setInterval(() => {
      const tree = treeOf(child.pid!);
      const total = (measure: (pid: number) => number | undefined) =>
        tree.reduce((sum, pid) => sum + (measure(pid) ?? 0), 0);
      if (this.launch.confined && total(threadsOf) > MOST_TASKS)
        this.kill(new Stopped("crash", `it has over ${MOST_TASKS} processes and threads`));
      else if (total(peakBytes) > (bounds.megabytes ?? MEGABYTES) * 2 ** 20)
        this.kill(this.outOfMemory());
    }, 100).unref();
    const closed = new Promise((resolve) => child.on("close", resolve));
    this.status = await new Promise((resolve) => {
      child.on("exit", (code, signal) => resolve(signal ?? this.translate(code!)));
      child.on("error", ({ code = "" }: NodeJS.ErrnoException) => {
        this.cause =
          code === "ENOENT"
            ? notInstalled(program)
            : new MachineError(`${program} cannot start (${code})`);
        resolve(code);
      });
    });
    clearInterval(weigh);
    // Its helpers go with it. One that has left the group may hold the pipes open for ever.
    if (child.pid && process.platform !== "win32") killTree(child.pid);
    const patience = setTimeout(() => {
      for (const stream of child.stdio) stream?.destroy();
    }, 500);
    await closed;
    clearTimeout(patience);
    bounds.signal?.removeEventListener("abort", abort);
    forget?.();
  }
}

const PATIENT: Bounds = { timeout: 600, megabytes: Infinity };

/** Runs a tool to its end. If it fails, what it printed is in the `LoadError`. */
export async function runTool(launch: Launch, limits: Partial<Bounds> = {}) {
  const bounds = { ...PATIENT, ...limits };
  const child = new Child(launch, bounds);
  child.input.end();
  const due = performance.now() + 1000 * bounds.timeout;
  const next = () => child.line((due - performance.now()) / 1000);
  let output = "";
  for (let line = await next(); line !== undefined; line = await next())
    output = `${output}${line.trimEnd()}\n`.slice(-KEPT);
  if (child.status === 0) return { output: output.trim(), errors: child.errors };
  if (child.unseen) throw new LoadError(child.unseen, { cause: child.crash() });
  throw new LoadError((child.reword(output) + child.errors).trim() || child.crash().message);
}
