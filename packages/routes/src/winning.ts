// The jumps that keep a frog on a route: one sweep for each of the three.
import { portable } from "@frog-jump/bitset-dp/internal";
import { crosses, type River, seek } from "@frog-jump/toolkit";
import { leaps } from "./leaps.js";
import { ahead, type Start, SWEEPABLE } from "./start.js";

export function winning(river: River, from: Start): number[] {
  const { stones } = river;
  const jumps = [from.jump - 1n, from.jump, from.jump + 1n].filter((jump) => {
    const landing = Number(BigInt(stones[from.stone]!) + jump);
    const stone = seek(stones, landing, 0, stones.length);
    return jump > 0n && stones[stone] === landing && leadsAcross(river, { stone, jump });
  });
  return jumps.map(Number);
}

function leadsAcross(river: River, start: Start): boolean {
  river.budget.releaseAll();
  if (start.jump >= SWEEPABLE) return leaps(river, start, 1n).routes > 0n;
  const rest = ahead(river, start);
  return rest !== undefined && crosses(rest, [portable], Number(start.jump));
}
