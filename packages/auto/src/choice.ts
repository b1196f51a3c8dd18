// What auto does with a river. It goes down this table, and the first method that settles the river
// answers. A method that gives up has spent little, and one that passes the memory limit gives up too.
//
//   River                           Method                         Why
//
//   Of up to 300 stones, or thin: with 3 positions or more for each. Over 4,096, rows 4 and 5 come first.
//   1. of over 100 stones       *   4 steps back from the far bank a hopeless ending shows at once
//   2. any                          the word sweep                 it has nothing to set up
//   3. up to 4,096, far apart   *   the lists alone                they are done before tiles are set up
//
//   Any other, and those that are left
//   4. with a gap too wide      *   no search                      no frog can jump it
//   5. where there is no choice     following the frog             one comparison for each stone
//   6. any                          a probe back, then forward     open ground and dead ends take few steps
//   7. of up to 100 stones          tiles, in JavaScript           WebAssembly is not worth compiling
//   8. of over 4,096 stones     *   the relay, with the ring       the ring is the quickest on thin ground
//   9. any                          the relay, with the lists      tiles suit dense ground, and lists thin
//
// * Only for `canCross`: these find no path, or do not say how far the frog gets.
import { portable, vector } from "@frog-jump/bitset-dp/internal";
import {
  memoryLimit,
  type Outcome,
  refuseFrom,
  type SolveOptions,
  type Stones,
  timeLimit,
} from "@frog-jump/core-types";
import {
  Budget,
  crosses,
  type Engine,
  ifItFits,
  openRiver,
  outcome,
  type Pass,
  type River,
} from "@frog-jump/toolkit";
import { BYTES_PER_STONE, GAVE_UP, STRETCH } from "../assembly/word-layout.js";
import { crossesByLists, relayOf, ringRelayOf } from "./engines.js";
import { everyStone, isForced } from "./forced.js";
import { type Direction, probe } from "./probe.js";
import { claim, memory, stillHolds } from "./words.js";
import { crossesByWords, solveByWords } from "./words-long.js";
import { load, sweepLoaded, sweptOutcome } from "./words-short.js";

export function canCross(stones: Stones, options?: SolveOptions): boolean {
  return crossesIfShort(stones, options) ?? crossesAny(openRiver(stones, options));
}

export function solve(stones: Stones, options?: SolveOptions): Outcome {
  return solveIfShort(stones, options) ?? solveAny(openRiver(stones, options));
}

/** Up to this many stones, all that needs setting up takes longer than it saves. */
const TINY = 100;
/** Up to this many, speeds seldom spread beyond the word sweep's window, even on dense ground. */
const ANY_GROUND = 300;
/** The word sweep takes this many in one stretch. */
const SHORT = STRETCH;
/** The positions for each stone from which ground is thin, and from which a tile would hold about one stone. */
const THIN = 3;
const SPARSE = 24;
const STEPS_BACK = 4;
/** The work, for each stone, after which the lists alone give up. */
const LIST_WORK = 8;

// Rows 1 to 3, on a short river. These give undefined for an invalid call too, so that `openRiver` throws the error.

export function crossesIfShort(stones: Stones, options?: SolveOptions): boolean | undefined {
  const count = countIfShort(stones);
  if (count === 0) return undefined;
  const claimed = claim(count);
  if (!load(stones, count) || !allowsWords(count, options)) return undefined;
  const river = count > TINY ? loadedRiver(count, options) : undefined;
  if (!stillHolds(claimed)) return undefined;

  const back = river && probe(river, -1, false, STEPS_BACK);
  if (back) return back.crossable;
  const furthest = sweepLoaded(count, count > TINY);
  if (furthest !== GAVE_UP) return furthest === count - 1;
  if (!river || river.stones[count - 1]! < SPARSE * count) return undefined;
  return ifItFits(river, () => crossesByLists(river, LIST_WORK * count));
}

export function solveIfShort(stones: Stones, options?: SolveOptions): Outcome | undefined {
  const count = countIfShort(stones);
  if (count === 0) return undefined;
  const claimed = claim(count);
  if (!load(stones, count) || !allowsWords(count, options)) return undefined;
  if (!stillHolds(claimed)) return undefined;
  const furthest = sweepLoaded(count, count > TINY);
  return furthest === GAVE_UP ? undefined : sweptOutcome(count, furthest);
}

/** The number of stones, if the river is short and for the word sweep, or else 0. */
function countIfShort(stones: Stones): number {
  if (!Array.isArray(stones) && !ArrayBuffer.isView(stones)) return 0;
  const count = stones.length;
  return count <= ANY_GROUND || (count <= SHORT && isThin(stones, count)) ? count : 0;
}

function allowsWords(count: number, options?: SolveOptions): boolean {
  if (options === undefined) return true;
  refuseFrom(options);
  const fits = BYTES_PER_STONE * count <= memoryLimit(options);
  // This only checks the option: all of a short river's work is less than a millisecond.
  timeLimit(options);
  return fits;
}

/** The stones are not yet known to be numbers. */
function isThin(stones: Stones, count: number): boolean {
  const first = stones[0];
  const last = stones[count - 1];
  return typeof first === "number" && typeof last === "number" && last - first >= THIN * count;
}

/** It has the word sweep's copy of the stones, since the caller's may be boxed: see boxed.ts in core-types. */
function loadedRiver(count: number, options?: SolveOptions): River {
  return { stones: memory, count, blocked: false, budget: new Budget(memoryLimit(options)) };
}

// Rows 1 and 2, on a long river.

export function crossesIfLongAndThin(river: River): boolean | undefined {
  if (!isLongAndThin(river)) return undefined;
  const byWords = () => probe(river, -1, false, STEPS_BACK)?.crossable ?? crossesByWords(river);
  return ifItFits(river, byWords);
}

export function solveIfLongAndThin(river: River): Outcome | undefined {
  return isLongAndThin(river) ? ifItFits(river, () => solveByWords(river)) : undefined;
}

function isLongAndThin({ stones, count }: River): boolean {
  return count > SHORT && isThin(stones, count);
}

// Rows 4 to 6.

function crossesAny(river: River): boolean {
  if (river.blocked) return false;
  if (isForced(river)) return true;
  const swept = crossesIfLongAndThin(river);
  if (swept !== undefined) return swept;
  const probed = probeIfItFits(river, -1, false) ?? probeIfItFits(river, 1, false);
  return probed?.crossable ?? crosses(river, passesFor(river));
}

function solveAny(river: River): Outcome {
  if (!river.blocked && isForced(river)) return { crossable: true, path: everyStone(river) };
  const swept = solveIfLongAndThin(river);
  if (swept) return swept;
  // A no from the far bank does not say how far the frog gets.
  const back = river.blocked ? undefined : probeIfItFits(river, -1, true);
  if (back?.crossable) return back;
  return probeIfItFits(river, 1, true) ?? outcome(river, enginesFor(river));
}

function probeIfItFits(river: River, direction: Direction, withPath: boolean): Outcome | undefined {
  return ifItFits(river, () => probe(river, direction, withPath));
}

// Rows 7 to 9. A relay moves to its lists when a tile holds fewer than `tile / state` frogs. The costs were
// measured on combs. The ring keeps up with the tiles to about 4 frogs, but that varies between machines, so
// it takes over only below 3. The marks let a bundler drop the WebAssembly where only the last is used.
const ringRelay = /* @__PURE__ */ ringRelayOf({ tile: 2.25, state: 0.8 });
const vectorRelay = /* @__PURE__ */ relayOf(vector, { tile: 1.9, state: 1 });
const portableRelay = /* @__PURE__ */ relayOf(portable, { tile: 8, state: 1 });

/** The first that can run is used. A relay holds two sweeps, so where memory is short the tiles try alone. */
export const engines = [vectorRelay, vector, portableRelay, portable];
export const portableEngines = [portableRelay, portable];

function enginesFor({ count }: River): Engine[] {
  return count <= TINY ? [portable, ...engines] : engines;
}

export function passesFor(river: River): Engine<Pass>[] {
  return river.count > SHORT ? [ringRelay, ...engines] : enginesFor(river);
}
