// Turns the names after --solver into programs, and lets the judge qualify those from outside.
import { basename } from "node:path";
import { showStones, trials } from "@frog-jump/oracle";
import {
  type Bounds,
  examine,
  fromProgram,
  investigate,
  LoadError,
  type Program,
  prepare,
  strategy,
} from "@frog-jump/runner";
import { printable, progress, unknownName, userPath } from "@frog-jump/shell";
import { builtIns } from "./solvers.js";

/** The judge's rivers are small, so a call that takes longer than this on one is stuck. */
const QUALIFYING_SECONDS = 2;
/** A crash on one river must not hide a wrong answer on the next, but each costs a process. */
const MOST_CRASHES = 3;

/** A solver under test. */
export interface Solution {
  readonly name: string;
  readonly program: Program;
  /** The path of a user's own solution. */
  readonly file?: string;
  /** It is not timed on longer rivers. */
  readonly mostStones?: number;
  /** The wrong answer that it gave the judge. It is then not timed. */
  readonly barred?: string;
  /** Why the judge could not finish with it. */
  readonly doubt?: string;
}

export async function solutionsNamed(names: string[], bounds: Bounds): Promise<Solution[]> {
  const known = builtIns();
  const knownNames = known.map(({ name }) => name);
  const unknown = names.find((name) => !knownNames.includes(name) && !/[./\\]/.test(name));
  if (unknown !== undefined)
    throw unknownName("solver", unknown, [...knownNames, "or a file's path"]);

  const solutions: Solution[] = [];
  const unloadable: string[] = [];
  for (const given of names) {
    const builtIn = known.find(({ name }) => name === given);
    if (builtIn) {
      solutions.push({ name: given, program: strategy(builtIn.path) });
      continue;
    }
    const file = userPath(given);
    const name = shortName(given, [...names, ...knownNames]);
    try {
      const program = await prepare(file, bounds.signal);
      solutions.push({ name, file, program, ...(await qualify(name, program, bounds)) });
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      unloadable.push(`--solver ${printable(given)}: ${error.message}`);
    }
  }
  if (unloadable.length > 0) throw new LoadError(unloadable.join("\n"));
  return solutions;
}

async function qualify(name: string, program: Program, bounds: Bounds) {
  const brief = { ...bounds, timeout: Math.min(bounds.timeout, QUALIFYING_SECONDS) };
  const rivers = trials("leetcode", true);
  // With no `return`, the list goes on from where the last examination left it.
  const rest = { [Symbol.iterator]: () => ({ next: () => rivers.next() }) };
  let doubt: string | undefined;
  progress(`Qualifying ${name}`);
  for (let crashes = 0; crashes < MOST_CRASHES; crashes++) {
    const result = await examine(fromProgram(program), rest, brief);
    if (result.verdict === "pass") break;
    const { detail, trial } = await investigate(fromProgram(program), result, brief);
    const what = `${detail}, on the river ${showStones(trial.stones)}`;
    if (result.verdict === "wrong") return { barred: what };
    doubt ??= `${name} did not finish qualifying: ${what}`;
    if (result.verdict === "timeout") break;
  }
  return { doubt };
}

/** A file's own name, unless another of `all` has it too. */
export function shortName(path: string, all: string[]): string {
  const name = basename(path);
  if (all.filter((other) => basename(other) === name).length === 1) return name;
  return name === path ? `./${path}` : path;
}
