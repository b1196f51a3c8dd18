import { resolve } from "node:path";

/** True under one of the repository's own scripts, such as `pnpm solve`. */
export function isOurScript(): boolean {
  return process.env.npm_package_name === "frog-jump";
}

/**
 * Resolves a path as the user meant it. Our scripts run in the repository's root, and name the folder
 * that they were typed in as `INIT_CWD`. Another project's set that too, but their paths are relative
 * to the working directory.
 */
export function userPath(path: string): string {
  return resolve((isOurScript() && process.env.INIT_CWD) || "", path);
}
