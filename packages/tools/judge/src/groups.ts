// The rivers that a solution is judged on. As with a contest's subtasks, a group is passed or failed whole.
import { isDeepStrictEqual } from "node:util";
import { fragileRiver, type Limits, plainGroups, type Trial } from "@frog-jump/oracle";
import type { GroupResult } from "./verdict.js";

export interface Group {
  readonly name: string;
  readonly size: number;
  /** Its river with this index. */
  at(index: number): Trial;
  /** Those of its rivers that have been made so far. */
  readonly made: readonly Trial[];
}

export function groupOf(name: string, trials: Trial[]): Group {
  return { name, size: trials.length, at: (index) => trials[index]!, made: trials };
}

/** The fragile rivers are slow to make, so each is made when the first solution gets that far. */
export function ourGroups(limits: Limits, fragile: number): Group[] {
  const made: Trial[] = [];
  const at = (index: number) => {
    made[index] ??= fragileRiver(index);
    return made[index];
  };
  const plain = Object.entries(plainGroups(limits)).map(([name, trials]) => groupOf(name, trials));
  return [...plain, { name: "fragile", size: fragile, at, made }];
}

/**
 * A solution that is known to be wrong gets no credit for rivers that it was too slow to be asked. A group
 * then counts only if at least half of it was run, and never if it holds the river that is `shown`.
 */
export function afterWrongAnswer(
  results: readonly GroupResult[],
  groups: readonly Group[],
  shown: Trial,
): GroupResult[] {
  const isShown = ({ stones }: Trial) => isDeepStrictEqual(stones, shown.stones);
  return results.map((result, at) => {
    const { size, made } = groups[at]!;
    return { ...result, passed: result.passed && 2 * result.rivers >= size && !made.some(isShown) };
  });
}
