// Chooses the best fragile rivers again, after a change to their shapes or to the training set of
// flawed solutions. It takes about ten minutes:
//   node scripts/choose-fragile.js && pnpm format
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, replace } from "./bundle.js";
import { ROOT } from "./workspace.js";

const CANDIDATES = 8000;
/** A flaw that several rivers catch is likelier to be caught in a form that is not listed. */
const CATCHES = 3;

const oracle = new URL("../packages/oracle/", import.meta.url);
/** @typedef {{ canCross(stones: number[]): boolean }} Flaw */
/** @type {{ training: Flaw[] }} */
const { training } = await import(`${oracle}test/flawed/flaws.js`);
const outdir = join(ROOT, "packages/oracle/build");
const entryPoints = ["packages/oracle/src/fragile/fragile.ts"];
replace(outdir, bundle({ entryPoints, outdir }));
/** @type {typeof import("../packages/oracle/src/fragile/fragile.js")} */
const { fragile } = await import(`${oracle}build/fragile.js`);

/** @type {(seed: number, among: Flaw[]) => Flaw[]} */
const caught = (seed, among) => {
  const { stones, truth } = fragile(seed);
  return among.filter(({ canCross }) => canCross(stones) !== truth.crossable);
};

/** How often each flaw has been caught. */
function tally() {
  /** @type {Map<Flaw, number>} */
  const counts = new Map();
  const of = (/** @type {Flaw} */ flaw) => counts.get(flaw) ?? 0;
  const add = (/** @type {Flaw} */ flaw) => {
    counts.set(flaw, of(flaw) + 1);
  };
  return { of, add };
}

const found = tally();
const useful = [];
for (let seed = 0; seed < CANDIDATES; seed++) {
  const flaws = caught(
    seed,
    training.filter((flaw) => found.of(flaw) < CATCHES),
  );
  flaws.forEach(found.add);
  if (flaws.length > 0) useful.push({ seed, flaws: caught(seed, training) });
}

// Greedily, where a flaw is worth far less each time that it has been caught.
const chosen = tally();
const gain = (/** @type {{ flaws: Flaw[] }} */ { flaws }) =>
  flaws.reduce((sum, flaw) => sum + 100 ** -chosen.of(flaw), 0);
const best = [];
while (true) {
  const next = useful.sort((a, b) => gain(b) - gain(a)).shift();
  if (!next || gain(next) < 100 ** -CATCHES * 50) break;
  next.flaws.forEach(chosen.add);
  best.push(next.seed);
}
writeFileSync(new URL("src/fragile/best.json", oracle), JSON.stringify(best));
