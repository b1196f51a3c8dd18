import { readFileSync } from "node:fs";

/** The most bytes that this process has had resident. */
export function peakMemory(): number {
  // On Linux `maxRSS` starts at the parent's size, which would hide a smaller peak.
  if (process.platform !== "linux") return process.resourceUsage().maxRSS * 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))![1]) * 1024;
}
