// Turns the names after --solver into programs, and lets the judge qualify those from outside.
import { basename } from "node:path";
import { qualify } from "@frog-jump/judge";
import { printable, showStones } from "@frog-jump/present";
import { type Bounds, builtModule, LoadError, type Program, prepare } from "@frog-jump/runner";
import { progress, unknownName, userPath } from "@frog-jump/terminal";
import { builtIns } from "./solvers.js";

/** A solver under test. */
export interface Solution {
  readonly name: string;
  readonly program: Program;
  /** The path of a user's own solution. */
  readonly file?: string;
  /** If set, it is timed only on these. */
  readonly runsOn?: (workload: { name: string; size: number }) => boolean;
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
      solutions.push({ name: given, program: builtModule(builtIn.path) });
      continue;
    }
    const file = userPath(given);
    const name = shortName(given, [...names, ...knownNames]);
    try {
      const program = await prepare(file, bounds.signal);
      solutions.push({ name, file, program, ...(await standing(name, program, bounds)) });
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      unloadable.push(`--solver ${printable(given)}: ${error.message}`);
    }
  }
  if (unloadable.length > 0) throw new LoadError(unloadable.join("\n"));
  return solutions;
}

async function standing(name: string, program: Program, bounds: Bounds) {
  progress(`Qualifying ${name}`);
  const fail = await qualify(program, bounds);
  if (!fail) return {};
  const what = `${fail.detail}, on the river ${showStones(fail.trial.stones)}`;
  if (fail.verdict === "wrong") return { barred: what };
  return { doubt: `${name} did not finish qualifying: ${what}` };
}

/** A file's own name, unless another of `all` has it too. */
export function shortName(path: string, all: string[]): string {
  const name = basename(path);
  if (all.filter((other) => basename(other) === name).length === 1) return name;
  return name === path ? `./${path}` : path;
}
