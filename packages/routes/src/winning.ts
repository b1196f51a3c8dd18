// Whether a frog that is already under way can still cross: the sweep, from any state.
import { PortableSweep } from "@frog-jump/bitset-dp/internal";
import { type River, riverAhead } from "@frog-jump/toolkit";

/** Below this, the sweep's jumps fit 32 bits and its distances stay exact. */
const SWEEPABLE = 2n ** 28n;
/** About what a jump takes in a `Set`. */
const ENTRY_BYTES = 80;

export function leadsAcross(river: River, stone: number, jump: bigint): boolean {
  const crosses = (jump < SWEEPABLE ? bySweep : oneByOne)(river, stone, jump);
  river.budget.releaseAll();
  return crosses;
}

function bySweep(river: River, first: number, jump: bigint): boolean {
  const ahead = riverAhead(river, first, Number(jump));
  if (!ahead) return false;
  const sweep = new PortableSweep(ahead);
  sweep.add(0, Number(jump));
  sweep.advance(Infinity, Infinity);
  return ahead.stones[0]! + sweep.furthest === ahead.stones[ahead.count - 1];
}

function oneByOne({ stones, budget }: River, first: number, jump: bigint): boolean {
  const arrivals = new Map([[stones[first]!, new Set([jump])]]);
  const last = stones[stones.length - 1]!;
  for (let stone = first; stone < stones.length - 1; stone++) {
    for (const before of arrivals.get(stones[stone]!) ?? []) {
      budget.charge(3 * ENTRY_BYTES);
      budget.tick(30);
      for (const next of [before - 1n, before, before + 1n]) {
        const landing = Number(BigInt(stones[stone]!) + next);
        arrivals.set(landing, (arrivals.get(landing) ?? new Set<bigint>()).add(next));
      }
    }
  }
  return arrivals.has(last);
}
