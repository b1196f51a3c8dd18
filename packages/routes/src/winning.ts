// A frog's next jumps, and whether each keeps it on a route. That takes a sweep.
import { portable } from "@frog-jump/bitset-dp/internal";
import { crosses, type River, seek } from "@frog-jump/toolkit";
import { leaps } from "./leaps.js";
import { ahead, type Start, SWEEPABLE } from "./start.js";

/** The states that a frog can jump to, by ascending jump. */
export function landings({ stones }: River, from: Start): Start[] {
  return [from.jump - 1n, from.jump, from.jump + 1n].flatMap((jump) => {
    const landing = Number(BigInt(stones[from.stone]!) + jump);
    const stone = seek(stones, landing, 0, stones.length);
    return jump > 0n && stones[stone] === landing ? [{ stone, jump }] : [];
  });
}

export function leadsAcross(river: River, start: Start): boolean {
  river.budget.releaseAll();
  if (start.jump >= SWEEPABLE) return leaps(river, start, 1n).routes > 0n;
  const rest = ahead(river, start);
  return rest !== undefined && crosses(rest, [portable], Number(start.jump));
}
