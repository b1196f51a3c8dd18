import { portable, vector } from "@frog-jump/bitset-dp/internal";
import type { Engine, RelaySweep, River } from "@frog-jump/toolkit";
import { Relay } from "./relay.js";
import { TINY } from "./sizes.js";

/** `tileCost` is in steps of the lists, as measured on combs. */
function relayed(engine: Engine<RelaySweep>, tileCost: number): Engine {
  return (river, use) => engine(river, (tiles) => use(new Relay(river, tiles, tileCost)));
}

/** A relay holds two sweeps, so where memory is short the tiles try alone. */
export const engines = [relayed(vector, 2.25), vector, relayed(portable, 8), portable];

/** A tiny river goes on to WebAssembly only under a memory limit that nothing else fits. */
export function enginesFor({ count }: River): Engine[] {
  return count <= TINY ? [portable, ...engines] : engines;
}
