// Reads a process's memory and threads from /proc, which starts no program and so disturbs no timing.
import { readdirSync, readFileSync } from "node:fs";

/** The most bytes that a process has had resident. Undefined where there is no /proc. */
export function peakBytes(pid: number): number | undefined {
  const kilobytes = /VmHWM:\s*(\d+)/.exec(read(`/proc/${pid}/status`))?.[1];
  return kilobytes === undefined ? undefined : 1024 * Number(kilobytes);
}

/** The same for a process and those that it started, or 0. */
export function peakOfTree(pid: number): number {
  return childrenOf(pid).reduce((sum, child) => sum + peakOfTree(child), peakBytes(pid) ?? 0);
}

/** The threads of a process and of those that it started. Each process has one at least. */
export function tasksOfTree(pid: number): number {
  const threads = Number(/Threads:\s*(\d+)/.exec(read(`/proc/${pid}/status`))?.[1] ?? 0);
  return childrenOf(pid).reduce((sum, child) => sum + tasksOfTree(child), threads);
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
