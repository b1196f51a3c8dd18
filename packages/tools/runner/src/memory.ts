// Reads a process's memory from /proc, which starts no program and so disturbs no timing.
import { readFileSync } from "node:fs";

/** The most bytes that a process has had resident. Undefined where there is no /proc. */
export function peakBytes(pid: number): number | undefined {
  const kilobytes = /VmHWM:\s*(\d+)/.exec(read(`/proc/${pid}/status`))?.[1];
  return kilobytes === undefined ? undefined : 1024 * Number(kilobytes);
}

/** The same for a process and those that it started, or 0. */
export function peakOfTree(pid: number): number {
  const children = read(`/proc/${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + peakOfTree(Number(child)), peakBytes(pid) ?? 0);
}

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
