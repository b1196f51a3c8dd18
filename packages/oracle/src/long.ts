// Fragile rivers of 4,500 to 70,000 stones, for solvers that change their method with the length.
// Each has a short fragile *part*, set in ground that changes nothing. So the states stay few.
import { cook } from "@frog-jump/rivers";
import { rampTo } from "./arbitraries.js";
import { fragileRiver } from "./fragile/fragile.js";

/** Each is under twice the one before, so every doubling holds one. */
export const LONG_LENGTHS = [4500, 8900, 17_700, 35_200, 70_000];

/** How many of the best fragile rivers are used at each length. */
const FRAGILE = 36;
/** Where the part stands, and the share of the other stones that come before it. */
const PLACES = [
  { where: "at the start", before: 0 },
  { where: "in the middle", before: 0.5 },
  { where: "at the end", before: 1 },
];
const AT_THE_END = PLACES[2]!;

export interface LongRiver {
  readonly name: string;
  /** The stones are laid only when they are wanted. */
  lay(): number[];
}

/** Rivers of exactly `length` stones, crossable and not. */
export function longRivers(length: number): LongRiver[] {
  const linkable = crowds();
  const single = nearMisses();
  for (let index = 0; index < FRAGILE; index++) {
    const { stones, truth } = fragileRiver(index);
    if (truth.crossable && endsOnRoute(stones)) linkable.push(stones);
    else single.push(stones);
  }
  // From one length to the next, each part moves on to the next place.
  const turn = LONG_LENGTHS.indexOf(length);
  const rivers = [...single, ...chains(linkable, length / 3)].map((part, at) => {
    const { where, before } = endsOnRoute(part) ? PLACES[(at + turn) % 3]! : AT_THE_END;
    return {
      name: `a long river, fragile ${where}`,
      lay: () => lengthened(part, length, before),
    };
  });
  return [...rivers, { name: "a long ramp", lay: () => rampTo(length - 1) }];
}

/** Open ground with up to 60 frogs to a stone, which only those of about one speed can leave. */
function crowds(): number[][] {
  // biome-ignore format: a recipe reads best on one line
  return [0.2, 0.55, 0.9].map((speed) => cook([["paved", 1], ["needle", speed]], 1800, 0));
}

/** One frog, and a gap that it misses by 1. It first holds its speed, so that no bound rules that gap out. */
function nearMisses(): number[][] {
  const jump = 1000;
  return [2, -2, 2, -2].map((change) =>
    withGaps(rampTo(jump), [...Array(20).fill(jump), jump + change]),
  );
}

/**
 * Joins crossable parts into as few as have at most `room` stones each. To lose a state in any of them
 * is to lose the river, so one long river does the work of several.
 */
function chains(parts: number[][], room: number): number[][] {
  const joined: number[][] = [];
  for (const part of parts) {
    const chain = joined.at(-1);
    if (chain && chain.length + lastGap(chain) + part.length <= room) {
      // The frog slows down by 1 at each jump, until it is ready to start again.
      const speed = lastGap(chain);
      const slowing = Array.from({ length: speed - 2 }, (_, step) => speed - 1 - step);
      withGaps(chain, [...slowing, ...gapsOf(part)]);
    } else joined.push([...part]);
  }
  return joined;
}

/**
 * Before the part come stones 2 apart: there a frog with a jump of 2 has no choice, and at their end it
 * can slow to 1. After it comes a comb as wide as its last gap, which carries on the frog that jumped that.
 */
function lengthened(part: number[], length: number, shareBefore: number): number[] {
  const before = Math.floor(shareBefore * (length - part.length));
  const lead = Array.from({ length: before }, (_, step) => Math.min(step + 1, 2));
  const comb = Array<number>(length - part.length - before).fill(lastGap(part));
  return withGaps([0], lead.concat(gapsOf(part), comb));
}

/** False if it may end in a field, from which no one gap would carry the right frog on. */
function endsOnRoute(stones: number[]): boolean {
  return lastGap(stones) >= 4;
}

function lastGap(stones: number[]): number {
  return stones.at(-1)! - stones.at(-2)!;
}

function gapsOf(stones: number[]): number[] {
  return stones.slice(1).map((position, before) => position - stones[before]!);
}

/** Adds the stones in place. */
function withGaps(stones: number[], gaps: number[]): number[] {
  for (const gap of gaps) stones.push(stones.at(-1)! + gap);
  return stones;
}
