// Reads a process's memory and threads from /proc, which starts no program and so disturbs no timing.
import { readdirSync, readFileSync } from "node:fs";

/** The most bytes that a process has had resident. Undefined where there is no /proc. */
export function peakBytes(pid: number): number | undefined {
  const kilobytes = /VmHWM:\s*(\d+)/.exec(read(`/proc/${pid}/status`))?.[1];
  return kilobytes === undefined ? undefined : 1024 * Number(kilobytes);
}

/** Each process has one at least, until it has ended. */
export function threadsOf(pid: number): number {
  return Number(/Threads:\s*(\d+)/.exec(read(`/proc/${pid}/status`))?.[1] ?? 0);
}

/** A process, and all those that it started. */
export function treeOf(pid: number): number[] {
  return [pid, ...childrenOf(pid).flatMap(treeOf)];
}

/** Each thread has its own. */
export function childrenOf(pid: number): number[] {
  try {
    const threads = readdirSync(`/proc/${pid}/task`);
    const lists = threads.map((thread) => read(`/proc/${pid}/task/${thread}/children`));
    return lists.join(" ").match(/\d+/g)?.map(Number) ?? [];
  } catch {
    return [];
  }
}

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
