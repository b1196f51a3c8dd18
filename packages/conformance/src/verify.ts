import { FrogJumpError, memoryLimit, type SolveOptions, type Solver } from "@frog-jump/core-types";
import { answerFault, oracle, shrink, type Truth } from "@frog-jump/oracle";
import { Halt } from "./halt.js";
import { shortened, showAnswers, showRiver, showTruth } from "./show.js";

/** Named checks, each of which throws if the solver fails it. */
export type Checks = Record<string, (solver: Solver) => void>;

const SHRINKING = { calls: 20_000, ms: 5000 };

/**
 * Throws unless both of a solver's methods are right about a river, and leave it unchanged. The
 * message has the river, shrunk, with the right answer and the solver's. If the solver threw, that is the error's cause.
 */
export function verify(
  solver: Solver,
  stones: readonly number[],
  truth: Truth = oracle(stones),
  options?: SolveOptions,
): void {
  let fault = faultOn(solver, stones, truth, options);
  if (!fault) return;
  const threw = "cause" in fault;
  const search = shrink(stones, SHRINKING);
  for (let step = search.next(); !step.done; ) {
    const itsTruth = oracle(step.value);
    const found = faultOn(solver, step.value, itsTruth, options);
    const same = found !== undefined && "cause" in found === threw;
    if (same) {
      stones = step.value;
      truth = itsTruth;
      fault = found;
    }
    step = search.next(same);
  }
  const answers = showAnswers(solver, stones, options);
  const lines = [fault.why, showRiver(stones), showTruth(stones, truth), ...answers];
  throw new Error(lines.join("\n"), fault);
}

export function failure(why: string, stones: readonly number[], options?: ErrorOptions): Error {
  return new Error(`${why}\n${showRiver(stones)}`, options);
}

export function faultOn(
  solver: Solver,
  stones: readonly number[],
  truth: Truth,
  options?: SolveOptions,
): { why: string; cause?: unknown } | undefined {
  const input = [...stones];
  for (const method of ["canCross", "solve"] as const) {
    try {
      const answer = solver[method](input, options);
      const why = answerFault(stones, truth, method, answer, solver.findsFewestJumps);
      if (why) return { why };
    } catch (cause) {
      if (cause instanceof Halt) throw cause;
      return { why: `${method} threw ${forContributor(cause, options)}`, cause };
    }
    if (input.length !== stones.length || stones.some((at, stone) => input[stone] !== at)) {
      return { why: `${method} changed the stones` };
    }
  }
  return undefined;
}

/** A limit's own message advises a user to raise it, which a contributor cannot. */
function forContributor(thrown: unknown, options?: SolveOptions): string {
  if (!(thrown instanceof FrogJumpError && thrown.code === "MEMORY_LIMIT"))
    return shortened(`${thrown}`);
  return `MEMORY_LIMIT. This check allows ${memoryLimit(options) / 2 ** 20} MiB, which is plenty if memory grows with the states reached, and not with the span or with every possible jump.`;
}
