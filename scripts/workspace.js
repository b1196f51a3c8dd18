// The workspace's packages, for the scripts and for the tests of the whole.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

/** In the workspace, one package imports another's source, by this condition of its `exports`. It is not published. */
export const SOURCE = "@frog-jump/source";

export const packages = ["packages", "packages/tools"]
  .flatMap((parent) =>
    readdirSync(join(ROOT, parent)).map((name) => ({ name, folder: join(ROOT, parent, name) })),
  )
  .filter(({ folder }) => existsSync(join(folder, "package.json")))
  .map(({ name, folder }) => {
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, folder, manifest };
  });

/** Only these are built on their own. The rest are copied into whatever uses them. */
export const published = packages.filter(({ manifest }) => !manifest.private);

export const strategies = published.filter(({ manifest }) =>
  manifest.keywords?.includes("frog-jump-strategy"),
);

/** @typedef {(typeof packages)[number]} Package */

/**
 * The workspace's packages that this one's manifest names.
 * @param {Package} one
 */
export function declaredBy({ manifest }) {
  const declared = { ...manifest.dependencies, ...manifest.devDependencies };
  return packages.filter((other) => other.manifest.name in declared);
}

/**
 * A package, and all that it declares, directly or not. The suite is left out: only tests use it, and from its source.
 * @param {Package} one
 * @returns {Package[]}
 */
export function withUsed(one) {
  const used = declaredBy(one).filter(({ name }) => name !== "conformance");
  return [one, ...used.flatMap(withUsed)];
}

/**
 * The names of the files that a package is built to, such as `index`.
 * @param {{ exports: Record<string, { default?: string }> }} manifest
 */
export function entriesOf({ exports }) {
  return Object.values(exports).flatMap((to) => /([\w-]+)\.js$/.exec(to.default ?? "")?.[1] ?? []);
}

/**
 * Where a package's build leaves the reason that it failed.
 * @param {string} folder
 */
export function failureIn(folder) {
  return join(folder, "build/failure.txt");
}
