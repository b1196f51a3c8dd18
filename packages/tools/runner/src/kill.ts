import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";

/** Ends a process that leads its own group, and every process that it started. */
export function killTree(pid: number): void {
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all gone already.
  }
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // An unconfined solution has locked a part of it. That is no reason to lose a verdict.
  }
}
