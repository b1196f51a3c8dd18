// The solvers that a checkout holds.
import { join } from "node:path";
import { findStrategies } from "../../scripts/strategies.js";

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
    { name: "recursive", description: "Baseline: recursion with a set of failed states" },
    { name: BASELINE, description: "Baseline: the textbook Map of Sets" },
  ].map((entry) => {
    const path = join(root, `bench/dist/baselines/${entry.name}.js`);
    return { ...entry, path, variant: false, independent: true };
  });
}

export function isBaseline(solver: string): boolean {
  return baselines().some(({ name }) => name === solver);
}

/** Every entry of every strategy package. */
export function strategies(root = ROOT): BuiltIn[] {
  const packages = findStrategies(root);
  return packages.flatMap(
    ({ name, folder, description = "", exports, dependencies, devDependencies }) => {
      const uses = { ...dependencies, ...devDependencies };
      const borrows = packages.some((other) => `@frog-jump/${other.name}` in uses);
      return Object.entries<{ default?: string }>({ ".": {}, ...Object(exports?.["."] && exports) })
        .filter(([entry, target]) => entry === "." || target.default)
        .map(([entry, { default: file = "dist/index.js" }]) => ({
          name: name + entry.slice(1),
          description: entry === "." ? description : `The ${entry.slice(2)} engine of ${name}`,
          path: join(folder, file),
          variant: entry !== ".",
          independent: entry === "." && !borrows,
        }));
    },
  );
}

export function builtIns(root = ROOT): BuiltIn[] {
  return [...strategies(root), ...baselines(root)];
}
