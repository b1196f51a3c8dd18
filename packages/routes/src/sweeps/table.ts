// The textbook's table of states, from the list sweep.
// Time: O(stones + states). Memory: the sweep's, and the table.
import { ENTRY_OVERHEAD, eachList, ListSweep } from "@frog-jump/list-dp/internal";
import type { River } from "@frog-jump/toolkit";

const STATE_BYTES = 8;
/** In V8: the row's object, its array's two headers, a boxed position, and its place in a list that grows. */
const ROW_BYTES = 128;

export function table(river: River): { position: number; jumps: number[] }[] {
  const { stones, count, budget } = river;
  // Counting is far quicker than listing, so a table that cannot fit is refused before it is begun.
  const overhead = ENTRY_OVERHEAD * count;
  const sweep = new ListSweep(river);
  sweep.add(0, 0);
  const work = sweep.advance(budget.limit / STATE_BYTES + overhead, Infinity);
  budget.charge(STATE_BYTES * Math.max(work - overhead, 0));
  budget.releaseAll();

  const rows: { position: number; jumps: number[] }[] = [];
  eachList(river, (stone, jumps) => {
    budget.charge(ROW_BYTES + STATE_BYTES * jumps.length);
    rows.push({ position: stones[stone]! + 0, jumps });
  });
  return rows;
}
