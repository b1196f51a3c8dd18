// Finds the solution among what a file exports and declares.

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
    // A `solve` in a class, or one with many parameters, is the author's own helper.
    const solves = !isFunction(owner) && isFunction(owner.solve) && owner.solve.length <= 2;
    return {
      canCross: owner.canCross.bind(owner),
      solve: solves ? owner.solve.bind(owner) : undefined,
      findsFewestJumps: owner.findsFewestJumps,
    };
  }
  const only = [exported, main].find(isFunction) ?? (functions.size === 1 && [...functions][0]);
  return only ? { canCross: only } : undefined;
}

function isFunction(value: unknown): value is (...args: unknown[]) => unknown {
  return typeof value === "function";
}
