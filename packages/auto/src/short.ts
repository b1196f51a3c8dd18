// Short rivers, where setting up a relay would take longer than crossing. Each function gives
// undefined for a river that it does not settle, or that is invalid: the general way then takes it.
import {
  memoryLimit,
  type Outcome,
  type SolveOptions,
  type Stones,
  timeLimit,
} from "@frog-jump/core-types";
import { ListSweep } from "@frog-jump/list-dp/internal";
import { Budget, ifItFits, type River } from "@frog-jump/toolkit";
import { probe } from "./probe.js";
import {
  ANY_GROUND,
  BYTES_PER_STONE,
  FEW_STEPS,
  GAVE_UP,
  LIST_WORK,
  SHORT,
  SPARSE,
  THIN,
  TINY,
} from "./sizes.js";
import { load, loaded, sweep, sweptOutcome } from "./words.js";

/** A getter of the caller's could make a call of its own, which loads another river over this one. */
let calls = 0;

export function crossesIfShort(stones: Stones, options?: SolveOptions): boolean | undefined {
  const call = ++calls;
  const count = loadIfShort(stones, options);
  if (count === 0) return undefined;
  const budget = count > TINY && new Budget(memoryLimit(options));
  if (call !== calls) return undefined;
  // The copy, since the caller's stones may be boxed: see core-types.
  const river = budget && { stones: loaded(), count, blocked: false, budget };
  const back = river && probe(river, -1, false, FEW_STEPS);
  if (back) return back.crossable;
  const furthest = sweep(count);
  if (furthest !== GAVE_UP) return furthest === count - 1;
  return river ? ifItFits(river, () => crossesIfSparse(river)) : undefined;
}

export function solveIfShort(stones: Stones, options?: SolveOptions): Outcome | undefined {
  const call = ++calls;
  const count = loadIfShort(stones, options);
  const furthest = count > 0 && call === calls ? sweep(count) : GAVE_UP;
  return furthest === GAVE_UP ? undefined : sweptOutcome(count, furthest);
}

/** Loads the word sweep, if the river suits it. Returns the number of stones, or else 0. */
function loadIfShort(stones: Stones, options?: SolveOptions): number {
  if (!Array.isArray(stones) && !ArrayBuffer.isView(stones)) return 0;
  const count = stones.length;
  const suits = count <= ANY_GROUND || (count <= SHORT && isThin(stones, count));
  if (!suits || !load(stones, count)) return 0;
  if (options === undefined) return count;
  const fits = BYTES_PER_STONE * count <= memoryLimit(options);
  // This only checks the option: all of a short river's work is less than a millisecond.
  timeLimit(options);
  return fits ? count : 0;
}

/** The stones are not yet known to be numbers. */
function isThin(stones: Stones, count: number): boolean {
  const first = stones[0];
  const last = stones[count - 1];
  return typeof first === "number" && typeof last === "number" && last - first >= THIN * count;
}

/** Where a block holds about one stone, lists are done before tiles are set up, if frogs are few. */
function crossesIfSparse(river: River): boolean | undefined {
  const { stones, count } = river;
  const span = stones[count - 1]! - stones[0]!;
  if (span < SPARSE * count) return undefined;
  const lists = new ListSweep(river);
  lists.add(0, 0);
  lists.advance(LIST_WORK * count, Infinity);
  return lists.front === Infinity ? lists.furthest === span : undefined;
}
