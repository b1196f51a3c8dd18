// Finds a path in the word sweep's words, from the far bank back, by the longest jump each time.
import type { Stones } from "@frog-jump/core-types";
import { type Budget, highest } from "@frog-jump/toolkit";
import { STRETCH } from "../assembly/word-layout.js";

/** What the sweep found on a crossable river. */
export interface Swept {
  /** Each stone is at `origin` plus its number here. */
  readonly positions: Stones;
  readonly origin: number;
  readonly count: number;
  /** Up to this stone the frog had no choice, so the sweep began there. */
  readonly forced: number;
  /** Each stone's word is in `record` from the index `words` on, and each group's base from `bases` on. */
  readonly record: Int32Array;
  readonly words: number;
  readonly bases: number;
}

/** It writes over the words. */
export function pathIn(swept: Swept, budget: Budget): number[] {
  const { positions, origin, count, forced, record, words, bases } = swept;
  let stone = (count - 1) | 0;
  let jump = (record[bases + (stone >> 2)]! + highest(record[words + stone]!)) | 0;
  // The path's jumps are gathered over the words that are done with, from `end` down to `gathered`.
  const end = (words + count) | 0;
  let gathered = end;
  while (stone > forced) {
    // A tick in the inner loop would make V8 check the arrays again at each turn.
    const until = Math.max(stone - STRETCH, forced) | 0;
    budget.tick(stone - until);
    while (stone > until) {
      const from = positions[stone]! - jump;
      gathered = (gathered - 1) | 0;
      record[gathered] = jump;
      do stone = (stone - 1) | 0;
      while (positions[stone]! > from);
      const base = record[(bases + (stone >> 2)) | 0]!;
      // The longest jump here that is at most one longer.
      const allowed = -1 >>> Math.max((30 - jump + base) | 0, 0);
      jump = (base + highest(record[(words + stone) | 0]! & allowed)) | 0;
    }
  }

  const length = (stone + 1 + end - gathered) | 0;
  const path = new Array<number>(length);
  for (let step = 0; step <= stone; step++) path[step] = origin + positions[step]!;
  let position = origin + positions[stone]!;
  for (let step = stone + 1; step < length; ) {
    const until = Math.min(step + STRETCH, length) | 0;
    budget.tick(until - step);
    for (; step < until; step++) {
      position += record[(end - length + step) | 0]!;
      path[step] = position;
    }
  }
  return path;
}
