// Chooses the best fragile rivers again, after a change to their shapes or to the training set.
// It takes about ten minutes:
//   CHOOSE=1 pnpm test choose && pnpm format
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fragile } from "../src/fragile/fragile.js";
import { training } from "./flawed/flaws.js";

const CANDIDATES = 8000;
/** A flaw that several rivers catch is likelier to be caught in a form that is not listed. */
const CATCHES = 3;

const caught = (seed, among) => {
  const { stones, truth } = fragile(seed);
  return among.filter(({ canCross }) => canCross(stones) !== truth.crossable);
};

test.runIf(process.env.CHOOSE)(
  "chooses the seeds that catch the most",
  { timeout: Infinity },
  () => {
    const wanted = new Map(training.map((flaw) => [flaw, CATCHES]));
    const useful = [];
    for (let seed = 0; seed < CANDIDATES; seed++) {
      const flaws = caught(
        seed,
        training.filter((flaw) => wanted.get(flaw) > 0),
      );
      for (const flaw of flaws) wanted.set(flaw, wanted.get(flaw) - 1);
      if (flaws.length > 0) useful.push({ seed, flaws: caught(seed, training) });
    }

    // Greedily, where a flaw is worth far less each time that it has been caught.
    const worth = new Map(training.map((flaw) => [flaw, 1]));
    const gain = ({ flaws }) => flaws.reduce((sum, flaw) => sum + worth.get(flaw), 0);
    const best = [];
    while (useful.length > 0) {
      const next = useful.sort((a, b) => gain(b) - gain(a)).shift();
      if (gain(next) < 100 ** -CATCHES * 50) break;
      for (const flaw of next.flaws) worth.set(flaw, worth.get(flaw) / 100);
      best.push(next.seed);
    }
    expect(best.length).toBeGreaterThan(0);
    writeFileSync(new URL("../src/fragile/best.json", import.meta.url), JSON.stringify(best));
  },
);
