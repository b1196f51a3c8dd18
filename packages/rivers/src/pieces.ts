// The pieces that rivers are built from. Each adds stones to a river in place, and returns it.
// One that could never finish throws instead.
import { dice } from "./dice.js";

/** About the most that an array can grow to. */
const MOST_POSITIONS = 112_000_000;

/** Evenly spaced stones, until there are `size`. */
export function pave(stones: number[], size: number, spacing = 1): number[] {
  while (stones.length < size) stones.push(stones.at(-1)! + spacing);
  return stones;
}

/** Gaps that repeat, until there are `size` stones. */
export function repeat(stones: number[], size: number, gaps: number[]): number[] {
  for (let at = 0; stones.length < size; at++)
    stones.push(stones.at(-1)! + gaps[at % gaps.length]!);
  return stones;
}

/** Up to `count` gaps of random widths that add up to `period`. */
export function unevenGaps(period: number, count: number, seed: number): number[] {
  if (!(period >= 1 && period < 2 ** 31 && count >= 1 && count <= 1000))
    throw new RangeError("it needs a period from 1 up, and 1 to 1000 teeth in it.");
  const draw = dice(seed);
  const cuts = Array.from({ length: count - 1 }, () => draw(1, Math.floor(period)));
  const teeth = inOrder([...cuts, period]);
  return teeth.slice(1).map((at, before) => at - teeth[before]!);
}

/** Each position is a stone in `hits` cases out of `chances`. */
export function scatter(
  stones: number[],
  size: number,
  [hits, chances]: readonly [number, number],
  seed: number,
): number[] {
  if (stones.length < size && !(hits > 0)) throw new RangeError("its density rounds to no stones.");
  // Saved results compare only while these stones stay the same.
  const draw = dice(seed, false);
  for (let position = stones.at(-1)! + 1; stones.length < size; position++) {
    if (draw(0, chances - 1) < hits) stones.push(position);
  }
  return stones;
}

/** The triangular numbers: one route, each jump longer than the last. */
export function ramp(size: number): number[] {
  return Array.from({ length: size }, (_, jump) => triangle(jump));
}

/** A ramp merged with evenly spaced stones, which carry a frog at each multiple of the spacing. */
export function lattice(size: number, spacing: number): number[] {
  const stones = [0];
  for (let at = 0, jump = 1; stones.length < size; ) {
    at = Math.min(triangle(jump), at - (at % spacing) + spacing);
    if (at === triangle(jump)) jump++;
    stones.push(at);
  }
  return stones;
}

/**
 * A ramp to jump `top`. From jump `slowest` on, every `step`th starts a line of evenly spaced
 * stones, which carries a frog to the ramp's end at that speed.
 */
export function launch(top: number, slowest: number, step: number): number[] {
  if (slowest < top && (slowest < 1 || step < 1))
    throw new RangeError("its slowest jump and its step must be positive.");
  let count = top;
  for (let jump = slowest; jump < top && count <= MOST_POSITIONS; jump += step)
    count += (triangle(top) - triangle(jump)) / jump;
  if (count > MOST_POSITIONS) throw new RangeError("it has too many stones to lay.");
  const positions = ramp(top + 1);
  for (let jump = slowest; jump < top; jump += step) {
    for (let at = triangle(jump); at < triangle(top); at += jump) positions.push(at);
  }
  return inOrder(positions);
}

/** The river with a stone at 0 and at each of these positions. */
export function inOrder(positions: number[]): number[] {
  const stones = [0];
  for (const at of Float64Array.from(positions).sort()) if (at > stones.at(-1)!) stones.push(at);
  return stones;
}

/**
 * Evenly spaced teeth, some of them missing, that no frog can pass. A frog on them takes j teeth a
 * jump, for some j up to J. After a margin of J teeth, J are left out, a prime P > J apart. These
 * fall in every residue class of every j, so each frog meets a hole. Undefined if P has no room.
 */
export function holes(stones: number[], size: number, spacing: number): number[] | undefined {
  const most = Math.ceil((fastest(stones) + 2) / spacing);
  let prime = Math.floor((size - stones.length) / most) - 1;
  if (prime === Infinity) throw new RangeError("it has no room for a hole.");
  while (prime > most && !isPrime(prime)) prime--;
  if (prime <= most) return undefined;
  const start = stones.at(-1)!;
  for (let tooth = 1, hole = 1; stones.length < size; tooth++) {
    if (hole <= most && tooth === most + hole * prime) hole++;
    else stones.push(start + tooth * spacing);
  }
  return stones;
}

/**
 * Ends a river with no gap too wide to jump. Frogs that reach the first new stone are too fast for
 * the second, and the two gaps together are longer than any jump, in a short river too.
 */
export function overshoot(stones: number[], wanted = share(0.7, stones)): number[] {
  const gap = Math.max(wanted, share(0.5, stones) + 3, 4);
  return extend(stones, [gap, gap - 3]);
}

/** An overshoot and one more gap, so that no frog gets past it whatever follows. */
export function trap(stones: number[]): number[] {
  overshoot(stones);
  return extend(stones, [stones.at(-2)! - stones.at(-3)!]);
}

export function extend(stones: number[], gaps: number[]): number[] {
  for (const gap of gaps) stones.push(stones.at(-1)! + gap);
  return stones;
}

/** A share of the fastest jump, rounded up. */
export function share(fraction: number, stones: number[]): number {
  return Math.ceil(fraction * fastest(stones));
}

/** No longer jump can land on the last stone. */
export function fastest(stones: number[]): number {
  return Math.floor(Math.sqrt(2 * stones.at(-1)!));
}

export function triangle(jump: number): number {
  return (jump * (jump + 1)) / 2;
}

function isPrime(number: number): boolean {
  for (let factor = 2; factor * factor <= number; factor++) if (number % factor === 0) return false;
  return true;
}
