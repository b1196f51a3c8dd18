import { portable, vector } from "@frog-jump/bitset-dp/internal";
import { ListSweep } from "@frog-jump/list-dp/internal";
import type { Engine, Pass, RelaySweep, River, Sweep } from "@frog-jump/toolkit";
import { withRingKernel } from "./kernel.js";
import { Relay } from "./relay.js";
import { RingPass } from "./ring.js";
import { SHORT, TINY } from "./sizes.js";

// The costs were measured on combs. The ring keeps up with the tiles to about 4 frogs in a tile, but
// that varies between machines, so it is given the frogs only below 3, where it is surely faster.
// These are plain functions so that a bundler can drop the WebAssembly where only the last is used.
const ringRelay: Engine<Pass> = (river, use) =>
  withRingKernel((kernel) => {
    const ring = () => new RingPass(river, kernel);
    return vector(river, (tiles) => use(new Relay(river, tiles, ring, { tile: 2.25, state: 0.8 })));
  });
const vectorRelay: Engine = (river, use) =>
  vector(river, (tiles) => use(withLists(river, tiles, 1.9)));
const portableRelay: Engine = (river, use) =>
  portable(river, (tiles) => use(withLists(river, tiles, 8)));

function withLists(river: River, tiles: RelaySweep, tile: number): Sweep {
  return new Relay(river, tiles, () => new ListSweep(river), { tile, state: 1 });
}

/** A relay holds two sweeps, so where memory is short the tiles try alone. */
export const engines = [vectorRelay, vector, portableRelay, portable];
export const portableEngines = [portableRelay, portable];

/** A tiny river goes on to WebAssembly only under a memory limit that nothing else fits. */
export function enginesFor({ count }: River): Engine[] {
  return count <= TINY ? [portable, ...engines] : engines;
}

/** For a yes or no. The ring keeps no history, and on a short river would not repay its set-up. */
export function passesFor(river: River): Engine<Pass>[] {
  return river.count > SHORT ? [ringRelay, ...engines] : enginesFor(river);
}
