// Processes and folders that must not outlive this process, even if it is killed outright.
import { spawn } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { driver } from "./drivers.js";
import { cleanEnvironment } from "./environment.js";
import { MachineError } from "./errors.js";
import { removeFolder } from "./kill.js";

let reaper: Socket | undefined;
let temporary: string | undefined;

/** Has a process group killed, or a folder removed, when this process ends. Returns the undo. */
export function reapLater(what: number | string): () => void {
  if (!reaper) {
    const child = spawn(process.execPath, [driver("reaper.mjs")], {
      env: cleanEnvironment(),
      detached: true,
      windowsHide: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    child.unref();
    reaper = (child.stdin as Socket).on("error", () => {}).unref();
  }
  function tell(track: boolean): void {
    reaper?.write(`${JSON.stringify([track, what])}\n`);
  }
  tell(true);
  return () => tell(false);
}

/** A new folder that lasts no longer than this process. */
export function temporaryFolder(): string {
  try {
    if (!temporary) {
      temporary = realpathSync(mkdtempSync(join(tmpdir(), "frog-jump-")));
      reapLater(temporary);
      process.on("exit", () => removeFolder(temporary!));
    }
    return mkdtempSync(join(temporary, "/"));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new MachineError(`cannot make a temporary folder in ${tmpdir()} (${code}): check TMPDIR`);
  }
}
