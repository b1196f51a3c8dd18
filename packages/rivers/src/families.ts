import { MAX_STONES } from "@frog-jump/core-types";
import {
  extend,
  holes,
  launch,
  overshoot,
  pave,
  ramp,
  scatter,
  share,
  triangle,
} from "./pieces.js";

/** The smallest size with room for every shape. */
export const MIN_SIZE = 10;

export interface Family {
  readonly name: string;
  /** The strategy or shortcut that it defeats. */
  readonly hardFor: string;
  /** The answer, at every size and seed. */
  readonly crossable: boolean;
  /** Exactly `size` stones, the same for the same arguments. */
  generate(size: number, seed: number): number[];
}

export const families: readonly Family[] = [
  family("open", true, "sweeps that cannot stop early", (size) => pave([0], size)),
  family("dead-end", false, "every forward search", (size) => overshoot(pave([0], size - 2))),
  family("gravel", false, "run and interval tricks, branch prediction", gravel),
  family("barrier", false, "searching from the far bank", barrier),
  family("needle", true, "greedy jump orders", needle),
  family("tracks", false, "everything: the most states known", tracks),
  family("ramp", true, "recursion, n * n tables, anything sized by the span", ramp),
  family("lattice", false, "word parallelism: one state per word", lattice),
  family("comb", false, "word parallelism: many states, few to a word", comb),
  family("scree", false, "tiles that are all alive and nearly empty", scree),
  family("sieve", false, "both banks, and every local test", sieve),
];

function family(
  name: string,
  crossable: boolean,
  hardFor: string,
  build: Family["generate"],
): Family {
  const generate = (size: number, seed: number) => {
    if (Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_STONES) return build(size, seed);
    throw new RangeError(`A family has ${MIN_SIZE} to ${MAX_STONES} stones, not ${size}.`);
  };
  return { name, hardFor, crossable, generate };
}

/** 70% of positions at random, after a paved start so that no seed stops the frog early. */
function gravel(size: number, seed: number): number[] {
  return overshoot(scatter(pave([0], Math.min(32, size - 2)), size - 2, [7, 10], seed));
}

/** An overshoot in mid-river, with open ground on both sides. */
function barrier(size: number): number[] {
  const stones = overshoot(pave([0], Math.ceil(size / 2)));
  return pave(extend(stones, [stones.at(-2)! - stones.at(-3)!]), size);
}

/** Open ground, then eight stones that only frogs of one middling speed can follow. */
function needle(size: number): number[] {
  const stones = pave([0], size - 8);
  return extend(stones, Array(8).fill(share(0.56, stones)));
}

/** Lines of stones leave a ramp at many speeds, so frogs enter open ground at all of them. */
function tracks(size: number): number[] {
  const top = Math.round(0.8 * size ** (2 / 3));
  const stones = launch(top, Math.ceil(0.35 * top), Math.round(Math.cbrt(size)));
  return overshoot(pave(stones, size - 2));
}

/** A ramp merged with every 37th position, which carries a frog at each multiple of 37. */
function lattice(size: number): number[] {
  const stones = [0];
  let jump = 1;
  for (let at = 0; stones.length < size - 2; stones.push(at)) {
    at = Math.min(triangle(jump), at - (at % 37) + 37);
    if (at === triangle(jump)) jump++;
  }
  // The overshoot starts at the ramp's next stone. The few lattice stones too close to that give
  // way to consecutive ones, which keeps the size.
  const limit = triangle(jump) - share(0.7, stones);
  const bank = pave(
    stones.filter((at) => at <= limit),
    size - 2,
  );
  return overshoot(bank, triangle(jump) - bank.at(-1)!);
}

/** On every 16th position, each frog is locked to its speed. */
function comb(size: number): number[] {
  return overshoot(pave(everySpeed(size, 0.5, 0.3), size - 2, 16));
}

/** 45% of positions at random, which is just enough to keep every speed alive. */
function scree(size: number, seed: number): number[] {
  return overshoot(scatter(everySpeed(size, 0.6, 0.1), size - 2, [9, 20], seed));
}

/** A comb with a few teeth missing, and open ground on both sides. */
function sieve(size: number): number[] {
  const stones = holes(everySpeed(size, 0.5, 0.25), Math.floor(0.85 * size), 16);
  return stones ? pave(stones, size) : barrier(size);
}

/** A launch and a `paved` share of the stones, which frogs leave at nearly every speed. */
function everySpeed(size: number, reach: number, paved: number): number[] {
  const top = Math.round(reach * size ** (2 / 3));
  const stones = launch(top, Math.ceil(0.1 * top), Math.ceil(Math.cbrt(size)));
  // A short river has no room for all of it.
  return pave(stones, stones.length + Math.round(paved * size)).slice(0, size - 2);
}
