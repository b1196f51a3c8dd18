// Processes and folders that must not outlive this process, even if it is killed outright.
import { spawn } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LoadError } from "./errors.js";

/** The same path from this package's source and build, and from the bundled command. */
export const DRIVERS = join(import.meta.dirname, "../dist/drivers");
export const driver = (name: string) => join(DRIVERS, name);

/** Inherited flags may clash with ours, and certificates more than double Node's start-up time. */
const UNWANTED = [
  "NODE_OPTIONS",
  "NODE_EXTRA_CA_CERTS",
  "JAVA_TOOL_OPTIONS",
  "JDK_JAVA_OPTIONS",
  "_JAVA_OPTIONS",
];
export const PLAIN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !UNWANTED.includes(name)),
);

let reaper: Socket | undefined;

/** Has a process group killed, or a folder removed, when this process ends. Returns the undo. */
export function reapLater(what: number | string): () => void {
  if (!reaper) {
    const child = spawn(process.execPath, [driver("reaper.mjs")], {
      env: PLAIN_ENV,
      detached: true,
      windowsHide: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    child.unref();
    reaper = (child.stdin as Socket).on("error", () => {}).unref();
  }
  const tell = (track: boolean) => void reaper?.write(`${JSON.stringify([track, what])}\n`);
  tell(true);
  return () => tell(false);
}

/** A new folder that lasts as long as this process. */
export function temporaryFolder(): string {
  try {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "frog-jump-")));
    reapLater(folder);
    process.setMaxListeners(0).on("exit", () => rmSync(folder, { recursive: true, force: true }));
    return folder;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new LoadError(`cannot make a temporary folder in ${tmpdir()} (${code}): check TMPDIR`);
  }
}
