import { MAX_STONES } from "@frog-jump/core-types";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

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
  const random = xoroshiro128plus(seed);
  const stones = pave([0], Math.min(32, size - 2));
  for (let position = 32; stones.length < size - 2; position++) {
    if (uniformInt(random, 0, 9) < 7) stones.push(position);
  }
  return overshoot(stones);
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
  const positions = new Set(ramp(top + 1));
  for (let jump = Math.ceil(0.35 * top); jump < top; jump += Math.round(Math.cbrt(size))) {
    for (let at = triangle(jump); at < triangle(top); at += jump) positions.add(at);
  }
  const stones = [...positions].sort((a, b) => a - b);
  return overshoot(pave(stones, size - 2));
}

/** One route, each jump longer than the last. */
function ramp(size: number): number[] {
  return Array.from({ length: size }, (_, jump) => triangle(jump));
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

/**
 * Ends a river with no gap too wide to jump. Frogs reach the first new stone but are then too fast
 * for the second, and the two gaps together are longer than any jump, in a short river too.
 */
function overshoot(stones: number[], wanted = share(0.7, stones)): number[] {
  const gap = Math.max(wanted, share(0.5, stones) + 3);
  return extend(stones, [gap, gap - 3]);
}

/** A share of the fastest jump that could land on the last stone, rounded up. */
function share(fraction: number, stones: number[]): number {
  return Math.ceil(fraction * Math.floor(Math.sqrt(2 * stones.at(-1)!)));
}

/** Adds consecutive stones until there are `size`. */
function pave(stones: number[], size: number): number[] {
  while (stones.length < size) stones.push(stones.at(-1)! + 1);
  return stones;
}

function extend(stones: number[], gaps: number[]): number[] {
  for (const gap of gaps) stones.push(stones.at(-1)! + gap);
  return stones;
}

function triangle(jump: number): number {
  return (jump * (jump + 1)) / 2;
}
