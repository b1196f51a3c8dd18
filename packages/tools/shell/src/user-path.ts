import { resolve } from "node:path";

/**
 * Resolves a path as the user meant it. `pnpm solve` and `pnpm bench` run in the repository's root,
 * and name the folder that they were typed in as `INIT_CWD`. Another project's scripts set that
 * too, but their paths are relative to the working directory.
 */
export function userPath(path: string): string {
  const { INIT_CWD = "", npm_package_name } = process.env;
  return resolve(npm_package_name === "frog-jump" ? INIT_CWD : "", path);
}
