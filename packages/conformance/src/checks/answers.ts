import { cases, fragileRivers, smallRivers } from "@frog-jump/oracle";
import { families } from "@frog-jump/rivers";
import { type Checks, verify } from "../verify.js";
import { LONG } from "./long.js";

const SPAN = 14;
/** A named river with more stones waits until after the random ones, whose failures are easier to read. */
const SMALL = 30;
/** How many of the judge's fragile rivers are tried, the best first. `FUZZ` multiplies it. */
const FRAGILE = 75;

/** Right answers on small and named rivers. */
export const small: Checks = {
  [`every river within a span of ${SPAN}`](solver) {
    for (const stones of smallRivers(SPAN)) verify(solver, stones);
  },
};

/** Right answers on hard rivers of up to 3,000 stones. */
export const hard: Checks = {};

for (const [why, stones, truth] of cases) {
  const group = stones.length <= SMALL ? small : hard;
  if (stones.length <= LONG) group[why] = (solver) => verify(solver, stones, truth);
}

for (const family of families) {
  hard[`the ${family.name} family`] = (solver) => {
    for (const size of [100, 777, LONG]) verify(solver, family.generate(size, size));
  };
}

hard["fragile rivers, whose answer hangs on a few states"] = (solver) => {
  const count = FRAGILE * Number(process.env.FUZZ || 1);
  for (const { stones } of fragileRivers(Math.floor(count))) verify(solver, stones);
};
