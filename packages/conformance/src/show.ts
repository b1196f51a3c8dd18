import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { MAX_STONES } from "@frog-jump/core-types";

/** A longer river goes to a file. */
const MOST_SHOWN = 200;

/** A line that gives the whole river, or says where it is. Some checks pass what is no river. */
export function showRiver(stones: unknown): string {
  const { length } = Object(stones);
  if (length > MAX_STONES) return `River: ${length} stones`;
  if (!(length > MOST_SHOWN))
    return `River: ${inspect(stones, { maxArrayLength: MOST_SHOWN }).replace(/\s/g, "")}`;
  const file = join(mkdtempSync(join(tmpdir(), "frog-jump-")), "river.json");
  writeFileSync(file, `[${Array.from(stones as ArrayLike<number>)}]`);
  return `River: ${length} stones, saved in ${file}`;
}
