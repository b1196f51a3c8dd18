// The solvers that a checkout holds.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

export interface BuiltIn {
  readonly name: string;
  readonly description: string;
  /** The built module. */
  readonly path: string;
  /** True for a strategy's other engine, which runs only if it is asked for. */
  readonly variant: boolean;
  /** True if it runs no other solver's code, so that its answer is a second opinion. */
  readonly independent: boolean;
}

/** The reference for every ratio. */
export const BASELINE = "map-of-sets";

export function baselines(root = ROOT): BuiltIn[] {
  return [
    { name: "byte-table", description: "Baseline: a tuned table, one state at a time" },
    { name: BASELINE, description: "Baseline: the textbook Map of Sets" },
  ].map((entry) => {
    const path = join(root, `bench/dist/baselines/${entry.name}.js`);
    return { ...entry, path, variant: false, independent: true };
  });
}

/** Every entry of the packages that have the keyword `frog-jump-strategy`. */
export function strategies(root = ROOT): BuiltIn[] {
  const folder = join(root, "packages");
  const packages = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const file = join(folder, name, "package.json");
    const manifest = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
    return manifest.keywords?.includes("frog-jump-strategy") ? [{ ...manifest, name }] : [];
  });
  return packages.flatMap(({ name, description = "", exports, dependencies, devDependencies }) => {
    const uses = { ...dependencies, ...devDependencies };
    const borrows = packages.some((other) => `@frog-jump/${other.name}` in uses);
    return Object.entries<{ default?: string }>({ ".": {}, ...Object(exports?.["."] && exports) })
      .filter(([entry, target]) => entry === "." || target.default)
      .map(([entry, { default: file = "dist/index.js" }]) => ({
        name: name + entry.slice(1),
        description: entry === "." ? description : `The ${entry.slice(2)} engine of ${name}`,
        path: join(folder, name, file),
        variant: entry !== ".",
        independent: entry === "." && !borrows,
      }));
  });
}

export function builtIns(root = ROOT): BuiltIn[] {
  return [...strategies(root), ...baselines(root)];
}
