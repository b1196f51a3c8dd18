import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

export interface Entrant {
  readonly name: string;
  readonly description: string;
  /** The built module. */
  readonly path: string;
}

/** The reference for every ratio. */
export const BASELINE = "map-of-sets";

export const baselines: Entrant[] = [
  { name: "byte-table", description: "Baseline: a tuned table, one state at a time" },
  { name: BASELINE, description: "Baseline: the textbook Map of Sets" },
].map((entry) => ({ ...entry, path: join(ROOT, `bench/dist/baselines/${entry.name}.js`) }));

/** The workspace's packages that have the keyword `frog-jump-strategy`. */
export function strategies(): Entrant[] {
  return readdirSync(join(ROOT, "packages")).flatMap((name) => {
    const folder = join(ROOT, "packages", name);
    const manifest = join(folder, "package.json");
    if (!existsSync(manifest)) return [];
    const { keywords = [], description = "", exports } = JSON.parse(readFileSync(manifest, "utf8"));
    if (!keywords.includes("frog-jump-strategy")) return [];
    return Object.entries<{ default: string }>(exports).map(([entry, { default: file }]) => ({
      name: name + entry.slice(1),
      description: entry === "." ? description : `The ${entry.slice(2)} engine of ${name}`,
      path: join(folder, file),
    }));
  });
}
