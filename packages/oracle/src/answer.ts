// The one place where an answer is judged.
import { inspect } from "node:util";
import type { Stones } from "@frog-jump/core-types";
import { pathFault } from "./path.js";

export type Method = "canCross" | "solve";

/** What is known of a river. A member that is left out is not checked. */
export interface Expected {
  readonly crossable: boolean;
  readonly furthest?: number;
  readonly fewestJumps?: number;
}

/** A river, and its right answer. */
export interface Trial {
  readonly name: string;
  readonly stones: number[];
  readonly truth: Expected;
  /** Set on the largest river of each family. */
  readonly family?: string;
}

/** What is wrong with an answer, if anything. A path must be the `shortest` if that was promised. */
export function answerFault(
  stones: Stones,
  { crossable, furthest, fewestJumps }: Expected,
  method: Method,
  answer: unknown,
  shortest = false,
): string | undefined {
  if (method === "canCross") return mismatch("canCross", crossable, answer);
  const outcome = Object(answer);
  if (typeof outcome.crossable !== "boolean")
    return `solve returned ${show(answer)}, not an Outcome`;
  if (outcome.crossable !== crossable) return mismatch("solve's crossable", crossable, !crossable);
  if (!crossable) return mismatch("solve's furthest", furthest, outcome.furthest);
  return (
    pathFault(stones, outcome.path) ??
    mismatch("the fewest jumps", shortest ? fewestJumps : undefined, outcome.path.length - 1)
  );
}

function mismatch(what: string, expected: unknown, got: unknown): string | undefined {
  if (expected === undefined || got === expected) return undefined;
  return `${what}: expected ${expected}, got ${show(got)}`;
}

function show(value: unknown): string {
  return inspect(value, { breakLength: Infinity, maxArrayLength: 8, maxStringLength: 60 });
}
