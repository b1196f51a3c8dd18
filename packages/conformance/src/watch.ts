// Stops a solver that never returns. Only `node:vm` can interrupt synchronous code, and each use
// of it costs more than most calls do. So a check first runs whole, under one short limit, and one
// that outlasts it runs again with a limit on each call.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { createContext, Script } from "node:vm";
import { MAX_STONES, type SolveOptions, type Solver, type Stones } from "@frog-jump/core-types";
import type { Method } from "@frog-jump/judge";

const LIMITS = { checkMs: 3000, callMs: 15_000 };
/** A longer river goes to a file. */
const MOST_SHOWN = 200;

const script = new Script("task()");
const context = createContext();

export class Hang extends Error {}

/** Runs a check, and throws a `Hang` that gives the river if one call passes the limit. */
export function watch(check: (solver: Solver) => void, solver: Solver, limits = LIMITS): void {
  if (endsWithin(limits.checkMs, () => check(solver))) return;
  let hang: Hang | undefined;
  const watched =
    <M extends Method>(method: M) =>
    (stones: Stones, options?: SolveOptions) => {
      let answer: unknown;
      if (!hang && endsWithin(limits.callMs, () => (answer = solver[method](stones, options))))
        return answer as ReturnType<Solver[M]>;
      hang ??= new Hang(
        `${method} did not return within ${limits.callMs / 1000} s\n${show(stones)}`,
      );
      throw hang;
    };
  const { name, findsFewestJumps, honoursTimeout } = solver;
  try {
    check({
      name,
      findsFewestJumps,
      honoursTimeout,
      canCross: watched("canCross"),
      solve: watched("solve"),
    });
  } catch (error) {
    throw hang ?? error;
  }
}

function endsWithin(timeout: number, task: () => void): boolean {
  const { now } = performance;
  let thrown: [unknown] | undefined;
  context.task = () => {
    try {
      task();
    } catch (error) {
      thrown = [error];
    }
  };
  try {
    script.runInContext(context, { timeout });
  } catch {
    // No `finally` has run, so a fake clock may still be in place.
    performance.now = now;
    return false;
  }
  if (thrown) throw thrown[0];
  return true;
}

function show(stones: Stones): string {
  const length = Object(stones).length;
  // Some checks pass what is no river.
  if (!(length > MOST_SHOWN && length <= MAX_STONES))
    return `River: ${inspect(stones, { maxArrayLength: MOST_SHOWN }).replace(/\s/g, "")}`;
  const file = join(mkdtempSync(join(tmpdir(), "frog-jump-")), "river.json");
  writeFileSync(file, `[${Array.from(stones)}]`);
  return `River: ${stones.length} stones, saved in ${file}`;
}
