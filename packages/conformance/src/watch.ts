// Stops a solver that never returns. Only `node:vm` can interrupt synchronous code, and each use of
// it costs more than most calls do. So a check first runs whole, under one limit. If it is still going
// after a while, it is ended between two calls, and runs again with a limit on each call.
//
// An interruption runs no `finally`, and may leave a solver broken. So a call is interrupted only once
// it has passed its own limit, and that solver is not called again.
import { createContext, Script } from "node:vm";
import type { SolveOptions, Solver, Stones } from "@frog-jump/core-types";
import type { Method } from "@frog-jump/oracle";
import { Halt } from "./halt.js";
import { showRiver } from "./show.js";

const LIMITS = { checkMs: 3000, callMs: 15_000 };

const script = new Script("task()");
const context = createContext();

/** A call passed its limit. */
class Hang extends Halt {}

interface Call {
  readonly method: Method;
  readonly stones: Stones;
  make(): unknown;
}

/** Runs a check, and throws a `Hang` that gives the river if one call passes the limit. */
export function watch(check: (solver: Solver) => void, solver: Solver, limits = LIMITS): void {
  const hang = ({ method, stones }: Call) =>
    new Hang(`${method} did not return within ${limits.callMs / 1000} s\n${showRiver(stones)}`);

  // Some checks put a fake clock in place of `performance.now`.
  const due = Date.now() + limits.checkMs;
  let running: Call | undefined;
  let halt: Halt | undefined;
  const whole = intercepted(solver, (call) => {
    if (Date.now() > due) halt = new Halt();
    if (halt) throw halt;
    running = call;
    try {
      return call.make();
    } finally {
      running = undefined;
    }
  });
  const replay = within(limits.checkMs + limits.callMs, () => check(whole));
  if (running) throw hang(running);
  if (replay && !halt) {
    replay();
    return;
  }

  let hung: Hang | undefined;
  const callByCall = intercepted(solver, (call) => {
    const result = !hung && within(limits.callMs, call.make);
    if (result) return result();
    hung ??= hang(call);
    throw hung;
  });
  try {
    check(callByCall);
  } catch (error) {
    throw hung ?? error;
  }
}

/** The same solver, with each call made by `around`. */
function intercepted(solver: Solver, around: (call: Call) => unknown): Solver {
  const through =
    <M extends Method>(method: M) =>
    (stones: Stones, options?: SolveOptions) =>
      around({ method, stones, make: () => solver[method](stones, options) }) as ReturnType<
        Solver[M]
      >;
  const { name, findsFewestJumps, honoursTimeout } = solver;
  return {
    name,
    findsFewestJumps,
    honoursTimeout,
    canCross: through("canCross"),
    solve: through("solve"),
  };
}

/** Undefined if the task had to be interrupted. Otherwise a function that returns, or throws, what it did. */
function within(timeout: number, task: () => unknown): (() => unknown) | undefined {
  const { now } = performance;
  let result: (() => unknown) | undefined;
  context.task = () => {
    try {
      const value = task();
      result = () => value;
    } catch (error) {
      result = () => {
        throw error;
      };
    }
  };
  try {
    script.runInContext(context, { timeout });
  } catch {
    // A fake clock may still be in place.
    performance.now = now;
  }
  return result;
}
