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
}

/** The plain solutions. A speed-up is over the fastest of them. */
export const PLAIN = ["recursive", "iterative", "map-of-sets"];

export function baselines(root = ROOT): BuiltIn[] {
  return [
    { name: "byte-table", description: "Baseline: a tuned table, one state at a time" },
    { name: "recursive", description: "Baseline: recursion with a set of the states tried" },
    { name: "iterative", description: "Baseline: the same search, with a stack of its own" },
    { name: "map-of-sets", description: "Baseline: the textbook Map of Sets" },
  ].map((entry) => {
    const path = join(root, `bench/dist/baselines/${entry.name}.js`);
    return { ...entry, path, variant: false };
  });
}

export function isBaseline(solver: string): boolean {
  return baselines().some(({ name }) => name === solver);
}

/** Every entry of every package that has the keyword `frog-jump-strategy`. */
export function strategies(root = ROOT): BuiltIn[] {
  return readdirSync(join(root, "packages")).flatMap((name) => {
    const file = join(root, "packages", name, "package.json");
    const { keywords, description, exports } = JSON.parse(
      existsSync(file) ? readFileSync(file, "utf8") : "{}",
    );
    if (!keywords?.includes("frog-jump-strategy")) return [];
    // An entry that has only its source is not built, and is no solver.
    const built = Object.entries<{ default: string }>(exports).filter(([, to]) => to.default);
    return built.map(([entry, target]) => ({
      name: name + entry.slice(1),
      description: entry === "." ? description : `The ${entry.slice(2)} engine of ${name}`,
      path: join(file, "..", target.default),
      variant: entry !== ".",
    }));
  });
}

export function builtIns(root = ROOT): BuiltIn[] {
  return [...strategies(root), ...baselines(root)];
}
