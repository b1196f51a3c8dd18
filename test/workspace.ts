// For the tests of the whole workspace. A package's own tests are in that package.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

/** The manifests of the packages that are published, each with its folder's name. */
export const published = readdirSync(join(ROOT, "packages"))
  .map((folder) => ({ folder, file: join(ROOT, "packages", folder, "package.json") }))
  .filter(({ file }) => existsSync(file))
  .map(({ folder, file }) => ({ folder, ...JSON.parse(readFileSync(file, "utf8")) }))
  .filter((manifest) => !manifest.private);

export const strategies = published.filter(({ keywords }) =>
  keywords?.includes("frog-jump-strategy"),
);
