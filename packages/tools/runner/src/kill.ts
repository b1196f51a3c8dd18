import { spawnSync } from "node:child_process";

/** Ends a process that leads its own group, and every process that it started. */
export function killTree(pid: number): void {
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all gone already.
  }
}
