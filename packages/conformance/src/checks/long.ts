import { cases, LONG_LENGTHS, longRivers, rampTo } from "@frog-jump/oracle";
import { type Checks, verify } from "../verify.js";

/** A named case with more stones than this is among these checks. */
export const LONG = 3000;
const FAST = 32_000;
const LEAN = { maxMemoryBytes: 32 * 2 ** 20 };

/** Right answers on long rivers, in time and within memory. */
export const long: Checks = {};

for (const length of LONG_LENGTHS) {
  long[`fragile rivers of ${length} stones`] = (solver) => {
    for (const { lay } of longRivers(length)) verify(solver, lay());
  };
}

// Wherever a solver's window or buffer ends, a jump is likely to pass over that place, and it is the only way on.
long["one route, whose jumps pass over up to 56 stones each"] = (solver) => {
  const jump = 90;
  const stones = rampTo(jump);
  for (let step = 0; stones.length < LONG_LENGTHS.at(-1)!; step++) {
    const from = stones.at(-1)!;
    for (let decoy = 0; decoy < step % 57; decoy++) stones.push(from + 3 + decoy);
    stones.push(from + jump);
  }
  verify(solver, stones);
};

for (const [why, stones, truth] of cases) {
  if (stones.length > LONG) long[why] = (solver) => verify(solver, stones, truth);
}

// This and the next have a state or so per stone, but a table with a bit for every jump would pass the limit.
long["a fast route through a wide field of stones that no frog can use, in 32 MiB"] = (solver) => {
  const stones = rampTo(FAST);
  // Every eighth stone is on the route.
  while (stones.length <= 2 * FAST) stones.push(stones.at(-1)! + FAST / 8);
  verify(solver, stones, undefined, LEAN);
};

long["a slow frog and a very fast one on the same stones, in 32 MiB"] = (solver) => {
  const stones = rampTo(FAST);
  const end = stones.at(-1)! + FAST * FAST * 0.25;
  for (let at = stones[FAST / 2]!; at < end; at += FAST / 2) stones.push(at);
  for (let at = stones[FAST]!; at < end; at += FAST) stones.push(at);
  const ascending = [...new Set(stones)].sort((a, b) => a - b);
  verify(solver, ascending, undefined, LEAN);
};

long["a ramp of 1,000,000 stones, with the default options"] = (solver) =>
  verify(solver, rampTo(999_999), { crossable: true, fewestJumps: 999_999 });
