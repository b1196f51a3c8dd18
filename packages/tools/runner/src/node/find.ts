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
  return only ? { canCross: only } : undefined;
}

/** Any other `solve` is the author's own helper, which may throw or loop on being called so. */
function solvesAsWeDo(owner: Methods): boolean {
  if (!isFunction(owner.solve)) return false;
  try {
    return (
      "crossable" in
      runInNewContext("owner.solve(stones)", { owner, stones: [0, 1] }, { timeout: 1000 })
    );
  } catch {
    return false;
  }
}

function isFunction(value: unknown): value is (...args: unknown[]) => unknown {
  return typeof value === "function";
}
