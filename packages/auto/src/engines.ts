import { portable, vector } from "@frog-jump/bitset-dp/internal";
import type { Engine, River } from "@frog-jump/toolkit";
import { Relay } from "./relay.js";
import { TINY } from "./sizes.js";

// The last argument is what a tile costs, in steps of the lists, as measured on combs. These are plain
// functions so that a bundler can drop the WebAssembly where only the second is used.
const vectorRelay: Engine = (river, use) =>
  vector(river, (tiles) => use(new Relay(river, tiles, 2.25)));
const portableRelay: Engine = (river, use) =>
  portable(river, (tiles) => use(new Relay(river, tiles, 8)));

/** A relay holds two sweeps, so where memory is short the tiles try alone. */
export const engines = [vectorRelay, vector, portableRelay, portable];
export const portableEngines = [portableRelay, portable];

/** A tiny river goes on to WebAssembly only under a memory limit that nothing else fits. */
export function enginesFor({ count }: River): Engine[] {
  return count <= TINY ? [portable, ...engines] : engines;
}
