import { families } from "@frog-jump/rivers";
import { ramp } from "../arbitraries.js";
import { cases } from "../cases.js";
import { type Checks, verify } from "../verify.js";

const SPAN = 14;

/** Right answers on fixed rivers. */
export const answers: Checks = {
  [`every river within a span of ${SPAN}`](solver) {
    const positions = [...Array(SPAN + 1).keys()];
    for (let mask = 1; mask < 2 << SPAN; mask += 2) {
      const stones = positions.filter((position) => (mask >> position) & 1);
      try {
        verify(solver, stones);
      } catch (cause) {
        throw new Error(`River: ${JSON.stringify(stones)}`, { cause });
      }
    }
  },

  "a ramp of 1,000,000 stones, with the default options"(solver) {
    verify(solver, ramp(999_999), { crossable: true, fewestJumps: 999_999 });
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
