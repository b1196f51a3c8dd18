import { spawnSync } from "node:child_process";
import { Sandbox } from "@frog-jump/runner";

/** A solution whose next jumps are these. */
export const solution = (jumps = "k - 1, k, k + 1") => `
function canCross(stones) {
  const jumps = new Map(stones.map((at) => [at, new Set()]));
  jumps.get(stones[0]).add(0);
  for (const [at, own] of jumps) for (const k of own) for (const next of [${jumps}]) if (next > 0) jumps.get(at + next)?.add(next);
  return jumps.get(stones.at(-1)).size > 0;
}`;

/** What a class needs on this machine: nothing, unless it has no sandbox. */
export const TRUST = await Sandbox.open().then(
  () => [],
  () => (process.env.REQUIRE_TOOLCHAINS ? [] : ["--trust"]),
);

export const has = (tool) =>
  process.env.REQUIRE_TOOLCHAINS || spawnSync(tool, ["--version"]).status === 0;
