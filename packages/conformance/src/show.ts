// The lines of a failure. Together they fit a screen.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { MAX_STONES, type SolveOptions, type Solver } from "@frog-jump/core-types";
import type { Truth } from "@frog-jump/oracle";
import { Halt } from "./halt.js";
import { shortestRoute } from "./route.js";

/** A river whose text is longer goes to a file, and anything else is cut in the middle. */
const MOST_CHARACTERS = 240;
/** On a longer river, the right route may take long to find. */
const MOST_FOR_ROUTE = 3000;

/** A line that gives the whole river, or says where it is. Some checks pass what is no river. */
export function showRiver(stones: unknown): string {
  const { length } = Object(stones);
  if (length > MAX_STONES) return `River: ${length} stones`;
  const text = inspect(stones, { maxArrayLength: MOST_CHARACTERS }).replace(/\s/g, "");
  if (text.length <= MOST_CHARACTERS) return `River: ${text}`;
  const file = join(mkdtempSync(join(tmpdir(), "frog-jump-")), "river.json");
  writeFileSync(file, `[${Array.from(stones as ArrayLike<number>)}]`);
  return `River: ${length} stones, saved in ${file}`;
}

export function showTruth(stones: readonly number[], truth: Truth): string {
  if (!truth.crossable) return `Right: not crossable. The furthest in reach is ${truth.furthest}.`;
  if (stones.length > MOST_FOR_ROUTE) return `Right: crossable in ${truth.fewestJumps} jumps.`;
  return `Right: crossable, by ${shortened(`[${shortestRoute(stones)}]`)}`;
}

/** What each of the solver's methods gives, or throws. */
export function showAnswers(
  solver: Solver,
  stones: readonly number[],
  options?: SolveOptions,
): string[] {
  return (["canCross", "solve"] as const).map((method) => {
    try {
      const answer = solver[method]([...stones], options);
      const text = inspect(answer, { breakLength: Infinity, compact: true, maxArrayLength: null });
      return `${method} gave ${shortened(text.replace(/(?<=\d,|\[) | (?=\])/g, ""))}`;
    } catch (error) {
      if (error instanceof Halt) throw error;
      return `${method} threw ${shortened(`${Object(error).code ?? error}`)}`;
    }
  });
}

export function shortened(text: string): string {
  const half = MOST_CHARACTERS / 2;
  return text.length > MOST_CHARACTERS ? `${text.slice(0, half)} … ${text.slice(-half)}` : text;
}
