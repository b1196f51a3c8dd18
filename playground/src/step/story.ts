// The textbook's pass over the stones, told from the finished table of states.

import { jumpsAfter } from "@frog-jump/explain";
import { either } from "@frog-jump/present";
import { reachable } from "@frog-jump/routes";

/** For every stone's position, the jumps that land on it. */
export type Table = ReadonlyMap<number, number[]>;

export function tableOf(stones: number[]): Table {
  const table = new Map(stones.map((at): [number, number[]] => [at, []]));
  for (const { position, jumps } of reachable(stones)) table.set(position, jumps);
  return table;
}

/** The jumps to a stone that are known once the pass has come to `position`. */
export function landedBy(table: Table, at: number, position: number): number[] {
  return table.get(at)!.filter((jump) => at - jump <= position);
}

/** One sentence on what happens when the pass comes to a stone. */
export function sentence(table: Table, position: number, isLast: boolean): string {
  const arrivals = table.get(position)!;
  const reach = (after: number[]) => {
    const landings = jumpsAfter(after)
      .map((jump) => position + jump)
      .filter((at) => table.has(at));
    return landings.length > 0 ? some(landings) : "no stone";
  };
  if (arrivals.length === 0)
    return `No jump lands on ${position}, so ${isLast ? "the frog cannot cross" : "no jump leaves it"}.`;
  if (arrivals[0] === 0)
    return `The frog starts on ${position}, ${isLast ? "which is the last stone" : `and its first jump of 1 reaches ${reach([0])}`}.`;

  const lands = `The frog lands on ${position} with a jump of ${some(arrivals)}`;
  if (isLast) return `${lands}, and that is the last stone, so it is across.`;
  const [slow] = arrivals as [number];
  const fast = arrivals.findLast((jump) => reach([jump]) !== reach([slow]));
  if (fast === undefined)
    return `${lands}, so its next is ${some(jumpsAfter(arrivals))}, which reaches ${reach(arrivals)}.`;
  return `${lands}, and the stone alone is not enough to remember: after a jump of ${slow} it reaches ${reach([slow])}, but after ${fast} it reaches ${reach([fast])}.`;
}

/** The table has the whole of a long list. */
function some(list: number[]): string {
  return list.length > 5 ? `${list[0]}, ${list[1]} or others up to ${list.at(-1)}` : either(list);
}
