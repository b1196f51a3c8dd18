// The inner loop. `| 0` tells V8 that a number is a small integer, which spares a check at each
// use, and the gap is written out three times because a call for it costs a tenth of the time.
import type { Stones } from "@frog-jump/core-types";
import { followForced, type River, seek } from "@frog-jump/toolkit";
import { ENTRY_OVERHEAD, JUMP, NEXT, NONE, OUT_OF_REACH } from "./layout.js";
import type { Lists } from "./lists.js";
import type { Log } from "./log.js";

/** The most work in one slice. V8 optimises a function better between calls than during one. */
const SLICE_WORK = 2 ** 14;
/** The most stones in one slice. A stone with no frog is no work, but it does take time. */
const SLICE_STONES = 2 ** 16;

/** As `jumpOn`, but it stops soon enough to keep the deadline, and ticks. */
export function sweepSlice(
  river: River,
  lists: Lists,
  history: Pick<Log, "write"> | undefined,
  quota: number,
  end: number,
  mostFrogs: number,
): number {
  const from = lists.stone;
  const sliceQuota = Math.min(Math.ceil(quota), SLICE_WORK) | 0;
  const sliceEnd = Math.min(end, from + SLICE_STONES) | 0;
  const work = jumpOn(river, lists, history, sliceQuota, sliceEnd, mostFrogs);
  river.budget.tick(work + lists.stone - from);
  return work;
}

/** Does about `quota` of work, before `end` and until there are over `mostFrogs`. Returns the work. */
function jumpOn(
  river: River,
  lists: Lists,
  history: Pick<Log, "write"> | undefined,
  quota: number,
  end: number,
  mostFrogs: number,
): number {
  const { stones } = river;
  const count = river.count | 0;
  const { heads } = lists;
  let stone = lists.stone | 0;
  let horizon = lists.horizon | 0;
  let pool = lists.words;
  let work = 0;
  /** Stones per position, under the last long jump. */
  let density = 0;

  for (; stone <= horizon && stone < end && work < quota; stone = (stone + 1) | 0) {
    let node = heads[stone]!;
    if (node === NONE) continue;
    heads[stone] = NONE;
    if (history) {
      history.write(stone, pool, node);
    } else if (stone === horizon && pool[node | NEXT] === NONE) {
      // The only frog needs no list while it has no choice.
      const last = Math.min(end - 1, count - 2, stone + quota) | 0;
      horizon = followForced(stones, stone, pool[node | JUMP]!, last) | 0;
      if (horizon > stone) pool[node | JUMP] = stones[horizon]! - stones[horizon - 1]!;
      work = (work + Math.imul(horizon - stone, ENTRY_OVERHEAD + 1)) | 0;
      stone = horizon;
    }
    work = (work + ENTRY_OVERHEAD) | 0;
    const here = stones[stone]!;
    // The jumps ascend, so `target` only moves on, and no stone is landed on twice. Any frog that
    // is there already came from further back, so one in front of it keeps that list ascending.
    // `target` is at most one past the stones in reach, so its gap fits 32 bits.
    let target = (stone + 1) | 0;
    let gap = target < count ? (stones[target]! - here) | 0 : OUT_OF_REACH;
    for (; node !== NONE; work = (work + 1) | 0) {
      const jump = pool[node | JUMP]!;
      const next = pool[node | NEXT]!;
      if (gap < ((jump - 1) | 0)) {
        const likely = (stone + ((jump * density) | 0)) | 0;
        target = find(stones, count, here + (jump - 1), target, likely) | 0;
        gap = target < count ? (stones[target]! - here) | 0 : OUT_OF_REACH;
        if (next === NONE) density = (target - stone) / gap;
      }
      if (gap > ((jump + 1) | 0)) {
        lists.recycle(node);
      } else {
        // The frog's own node serves for its first landing.
        for (;;) {
          pool[node | JUMP] = gap;
          pool[node | NEXT] = heads[target]!;
          heads[target] = node;
          if (target > horizon) horizon = target;
          target = (target + 1) | 0;
          gap = target < count ? (stones[target]! - here) | 0 : OUT_OF_REACH;
          if (gap > ((jump + 1) | 0)) break;
          node = lists.create() | 0;
          pool = lists.words;
          if (lists.frogs > mostFrogs) quota = 0;
        }
      }
      node = next;
    }
  }
  lists.stone = stone;
  lists.horizon = horizon;
  return work;
}

/** The first stone at or past `position`, which is after `before`. It is often `likely`, or the next. */
function find(
  stones: Stones,
  count: number,
  position: number,
  before: number,
  likely: number,
): number {
  if (likely > before && likely < count - 1) {
    const stone = (likely + +(stones[likely]! < position)) | 0;
    if (stones[stone]! < position) return seek(stones, position, stone + 1, count);
    if (stones[stone - 1]! < position) return stone;
  }
  return seek(stones, position, before + 1, count);
}
