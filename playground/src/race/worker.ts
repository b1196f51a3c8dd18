// Times `canCross` on the river that it is sent. The solvers take turns, so that all meet the same machine.
import { solver as auto } from "@frog-jump/auto";
import { solver as bfs } from "@frog-jump/bfs";
import { solver as bitsetDp } from "@frog-jump/bitset-dp";
import { vector } from "@frog-jump/bitset-dp/internal";
import type { Solver } from "@frog-jump/core-types";
import { solver as listDp } from "@frog-jump/list-dp";
import { solver as memoDfs } from "@frog-jump/memo-dfs";
import { openRiver } from "@frog-jump/toolkit";
import { Bench } from "tinybench";
import { solver as textbook } from "../../../bench/src/baselines/map-of-sets.js";
import { ROUNDS, type Timings } from "./timings.js";

const SOLVERS = [auto, bitsetDp, listDp, memoDfs, bfs, { ...textbook, name: "textbook" }];
const TURN_MS = 40;
/** A browser's clock may move only once in a millisecond, so calls are timed in groups of this long. */
const GROUP_MS = 8;

addEventListener("message", ({ data: stones }: MessageEvent<number[]>) => {
  const hasVectors = vector(openRiver([0]), () => true) ?? false;
  const turns = SOLVERS.map((solver) => timer(solver, stones, textbook.canCross(stones)));
  // The first round only warms up.
  for (const turn of turns) turn();
  const rounds = SOLVERS.map((): number[] => []);
  for (let round = 1; round <= ROUNDS; round++) {
    const times = SOLVERS.map(({ name }, at) => {
      rounds[at]!.push(turns[at]!());
      return { name, ms: rounds[at]!.sort((a, b) => a - b)[round >> 1]! };
    });
    postMessage({ times, round, hasVectors } satisfies Timings);
  }
});

/** A function that takes a turn, and returns the time of one call in it. */
function timer({ name, canCross }: Solver, stones: number[], expected: boolean): () => number {
  let calls = 1;
  function group(): void {
    for (let call = 0; call < calls; call++)
      if (canCross(stones) !== expected) throw new Error(`${name} gave a wrong answer`);
  }
  return () => {
    const bench = new Bench({ time: TURN_MS, iterations: 1, warmup: false, throws: true });
    const [task] = bench.add(name, group, { async: false }).runSync();
    if (task?.result.state !== "completed") throw new Error("tinybench gave no result");
    const ms = task.result.latency.mean / calls;
    calls = Math.ceil(GROUP_MS / ms);
    return ms;
  };
}
