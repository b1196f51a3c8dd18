import { cases, fragileRivers, rampTo, smallRivers } from "@frog-jump/judge";
import { families } from "@frog-jump/rivers";
import { type Checks, verify } from "../verify.js";

const SPAN = 14;
/** The best of the judge's, or more in a long search. */
const FRAGILE = 75;
const FAST = 32_000;
const LEAN = { maxMemoryBytes: 32 * 2 ** 20 };

/** Right answers on fixed rivers. */
export const answers: Checks = {
  [`every river within a span of ${SPAN}`](solver) {
    for (const stones of smallRivers(SPAN)) verify(solver, stones);
  },

  "fragile rivers, whose answer hangs on a few states"(solver) {
    const count = FRAGILE * Number(process.env.FUZZ || 1);
    for (const { stones } of fragileRivers(Math.floor(count))) verify(solver, stones);
  },

  "a ramp of 1,000,000 stones, with the default options"(solver) {
    verify(solver, rampTo(999_999), { crossable: true, fewestJumps: 999_999 });
  },

  // Both have a state or so per stone, but a table with a bit for every jump would pass the limit.
  "a fast route through a wide field of stones that no frog can use"(solver) {
    const stones = rampTo(FAST);
    // Every eighth stone is on the route.
    while (stones.length <= 2 * FAST) stones.push(stones.at(-1)! + FAST / 8);
    verify(solver, stones, undefined, LEAN);
  },

  "a slow frog and a very fast one on the same stones"(solver) {
    const stones = rampTo(FAST);
    const end = stones.at(-1)! + FAST * FAST * 0.25;
    for (let at = stones[FAST / 2]!; at < end; at += FAST / 2) stones.push(at);
    for (let at = stones[FAST]!; at < end; at += FAST) stones.push(at);
    verify(
      solver,
      [...new Set(stones)].sort((a, b) => a - b),
      undefined,
      LEAN,
    );
  },
};

for (const [why, stones, truth] of cases) {
  answers[why] = (solver) => verify(solver, stones, truth);
}

for (const family of families) {
  answers[`the ${family.name} family`] = (solver) => {
    for (const size of [100, 777, 3000]) verify(solver, family.generate(size, size));
  };
}
