import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { oracle, rampTo, smallRivers } from "@frog-jump/oracle";
import { Sandbox } from "@frog-jump/runner";
import { afterAll, expect } from "vitest";
import { alone, groupOf, Judge } from "../src/index.js";

export const folder = mkdtempSync(join(tmpdir(), "frog-jump-"));
afterAll(() => rmSync(folder, { recursive: true }));
const sandbox = await Sandbox.open().catch(() => undefined);

export const trial = (stones, family) => ({
  name: "a river",
  stones,
  truth: oracle(stones),
  family,
});
const open = (size) => [...Array(size).keys()];
export const GROUPS = [
  groupOf(
    "small",
    smallRivers(6)
      .slice(1)
      .map((stones) => trial(stones)),
  ),
  groupOf("long", [trial(rampTo(40), "ramp"), trial(open(90), "open"), trial([...rampTo(5), 18])]),
];
export const judge = (rules) =>
  new Judge({ groups: GROUPS, seconds: Infinity, timeout: 60, shrinks: true, sandbox, ...rules });

export function write(name, source) {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}
export const verdictOn = (name, source, rules) =>
  judge(rules).file(alone(write(name, source)).sources);

export const RIGHT = "k - 1, k, k + 1";
/** A solution whose next jumps are these. */
export const solution = (jumps = RIGHT, more = "") => `
function canCross(stones) {
  ${more}
  const jumps = new Map(stones.map((at) => [at, new Set()]));
  jumps.get(stones[0]).add(0);
  for (const [at, own] of jumps) for (const k of own) for (const next of [${jumps}]) if (next > 0) jumps.get(at + next)?.add(next);
  return jumps.get(stones.at(-1)).size > 0;
}`;
export const saying = (words) => expect.stringContaining(words);
export const on = (stones) => ({ trial: { stones } });
