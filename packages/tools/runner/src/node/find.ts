// Finds the solution among what a file exports and declares.
import { runInNewContext } from "node:vm";

export interface Methods {
  canCross(stones: number[]): unknown;
  solve?(stones: number[]): unknown;
  findsFewestJumps?: boolean;
}

/** The names that count even if they are not exported. */
export const DECLARED = ["canCross", "Solution", "solver"];

export function find(exported: unknown, declared: Record<string, unknown>): Methods | undefined {
  const exports = Object(exported);
  const { default: main } = exports;
  const functions = new Set(
    [exported, ...Object.values(exports), ...Object.values(Object(main))].filter(isFunction),
  );
  const owners = [
    exports.solver,
    exports,
    main?.solver,
    main,
    ...functions,
    declared.solver,
    declared,
    declared.Solution,
  ];
  for (const owner of owners) {
    if (isFunction(owner?.prototype?.canCross)) {
      return { canCross: (stones) => new owner().canCross(stones) };
    }
    if (!isFunction(owner?.canCross)) continue;
    return {
      canCross: owner.canCross.bind(owner),
      solve: solvesAsWeDo(owner) ? owner.solve.bind(owner) : undefined,
      findsFewestJumps: owner.findsFewestJumps,
    };
  }
  const only = [exported, main].find(isFunction) ?? (functions.size === 1 && [...functions][0]);
  // Beside a class Solution, a function is only a helper.
  return only && !declared.Solution && takesRiver(only) ? { canCross: only } : undefined;
}

/** With more parameters than one, or none, it may still do: the others may be optional, or gathered. */
function takesRiver(candidate: (stones: number[]) => unknown): boolean {
  return candidate.length === 1 || typeof tried(candidate) === "boolean";
}

/** Any other `solve` is the author's own helper. */
function solvesAsWeDo(owner: Methods): boolean {
  return isFunction(owner.solve) && "crossable" in Object(tried((stones) => owner.solve!(stones)));
}

/** The answer for the river [0, 1]. A function that is not meant to be called so may throw or loop. */
function tried(call: (stones: number[]) => unknown): unknown {
  try {
    return runInNewContext("call(stones)", { call, stones: [0, 1] }, { timeout: 1000 });
  } catch {
    return undefined;
  }
}

function isFunction(value: unknown): value is (...args: unknown[]) => unknown {
  return typeof value === "function";
}
