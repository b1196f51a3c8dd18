// The programs that stand between the runner and a solution.
import { join } from "node:path";

/** The same path from this package's source, and from the programs that bundle it. */
export const DRIVERS = join(import.meta.dirname, "../dist/drivers");

export function driver(name: string): string {
  return join(DRIVERS, name);
}
