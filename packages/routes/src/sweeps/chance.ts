// A state's chance of getting across is the mean over its legal jumps, of which some lead nowhere.
import type { States } from "@frog-jump/bitset-dp/internal";
import type { River } from "@frog-jump/toolkit";
import { tallyBack } from "./back.js";

export function chanceBySweep(river: River, states: States): number {
  return tallyBack<number>(river, states, {
    none: 0,
    across: () => 1,
    combine(chances, from, to, legal) {
      let sum = 0;
      for (let way = from; way < to; way++) sum += chances[way]!;
      return sum / legal;
    },
  })!;
}
