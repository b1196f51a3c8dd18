// The solvers that a checkout holds.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Method } from "@frog-jump/oracle";
import { findStrategies } from "../../scripts/strategies.js";

export const ROOT = join(import.meta.dirname, "../..");

const METHODS = ["canCross", "solve"] as const;

export interface BuiltIn {
  readonly name: string;
  readonly description: string;
  /** The built module. */
  readonly path: string;
  /** True for a strategy's other engine, which runs only if it is asked for. */
  readonly variant: boolean;
  /** The methods that run no other solver's code, so that their answers are a second opinion. */
  readonly independent: readonly Method[];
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
    return { ...entry, path, variant: false, independent: METHODS };
  });
}

export function isBaseline(solver: string): boolean {
  return baselines().some(({ name }) => name === solver);
}

/** Every entry of every strategy package. */
export function strategies(root = ROOT): BuiltIn[] {
  const packages = findStrategies(root);
  return packages.flatMap(({ name, folder, description = "", exports }) => {
    const own = ownMethods(
      folder,
      packages.map((other) => other.name),
    );
    return Object.entries<{ default?: string }>({ ".": {}, ...Object(exports?.["."] && exports) })
      .filter(([entry, target]) => entry === "." || target.default)
      .map(([entry, { default: file = "dist/index.js" }]) => ({
        name: name + entry.slice(1),
        description: entry === "." ? description : `The ${entry.slice(2)} engine of ${name}`,
        path: join(folder, file),
        variant: entry !== ".",
        independent: entry === "." ? own : [],
      }));
  });
}

/** From its imports. If all that it takes from other strategies is `solve`, `canCross` is still its own. */
export function ownMethods(folder: string, strategies: string[]): readonly Method[] {
  const src = join(folder, "src");
  const files = existsSync(src) ? readdirSync(src, { recursive: true, encoding: "utf8" }) : [];
  const source = files
    .filter((file) => /\.[cm]?[jt]s$/.test(file))
    .map((file) => readFileSync(join(src, file), "utf8"))
    .join("\n");
  const borrowed = [
    ...source.matchAll(/^(?:import|export) (?!type )([^;"]*) from "@frog-jump\/([\w-]+)/gm),
  ]
    .filter(([, , from]) => strategies.includes(from!))
    .map(([, names]) => names!);
  if (borrowed.length === 0) return METHODS;
  return borrowed.every((names) => /^{\s*solve( as \w+)?,?\s*}$/.test(names)) ? ["canCross"] : [];
}

export function builtIns(root = ROOT): BuiltIn[] {
  return [...strategies(root), ...baselines(root)];
}
