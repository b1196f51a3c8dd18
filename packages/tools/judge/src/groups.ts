// The rivers that a solution is judged on. As with a contest's subtasks, a group is passed or failed whole.
import { fragileRiver, type Limits, plainGroups, type Trial } from "@frog-jump/oracle";

export interface Group {
  readonly name: string;
  readonly size: number;
  /** Its river with this index. */
  at(index: number): Trial;
}

export function groupOf(name: string, trials: Trial[]): Group {
  return { name, size: trials.length, at: (index) => trials[index]! };
}

/** The fragile rivers are slow to make, so each is made when the first solution gets that far. */
export function ourGroups(limits: Limits, fragile: number): Group[] {
  const made: Trial[] = [];
  const at = (index: number) => {
    made[index] ??= fragileRiver(index);
    return made[index];
  };
  const plain = Object.entries(plainGroups(limits)).map(([name, trials]) => groupOf(name, trials));
  return [...plain, { name: "fragile", size: fragile, at }];
}
