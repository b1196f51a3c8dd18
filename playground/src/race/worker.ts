// Times `canCross` on the river that it is sent. The solvers take turns, so that all meet the same machine.
import { solver as auto } from "@frog-jump/auto";
import { solver as bfs } from "@frog-jump/bfs";
import { solver as bitsetDp } from "@frog-jump/bitset-dp";
import type { Solver } from "@frog-jump/core-types";
import { solver as listDp } from "@frog-jump/list-dp";
import { solver as memoDfs } from "@frog-jump/memo-dfs";
import { inTurns } from "@frog-jump/runner/turns";
import { textbook } from "@frog-jump/toolkit";
import { Bench } from "tinybench";
import { ROUNDS, type Timings } from "./timings.js";

const SOLVERS = [auto, bitsetDp, listDp, memoDfs, bfs, { ...textbook, name: "textbook" }];
const TURN_MS = 40;
/** These only give the browser time to compile. */
const WARM_ROUNDS = 3;
/** A browser's clock may move only once in a millisecond, so calls are timed in groups of this long. */
const GROUP_MS = 8;

addEventListener("message", ({ data }: MessageEvent<number[]>) => {
  // A message's array is of V8's slowest kind, which a program's own arrays are not.
  race(JSON.parse(JSON.stringify(data))).catch(reportError);
});

async function race(stones: number[]): Promise<void> {
  const hasVectors = "WebAssembly" in globalThis;
  const turns = SOLVERS.map((solver) => timer(solver, stones, textbook.canCross(stones)));
  const rounds = new Map(turns.map((turn) => [turn, [] as number[]]));
  /** Posts the medians so far, and returns whether there is to be another round. */
  const report = (started: number) => {
    const round = started - WARM_ROUNDS;
    const times = turns.map((turn, at) => ({
      name: SOLVERS[at]!.name,
      ms: rounds
        .get(turn)!
        .slice(WARM_ROUNDS)
        .sort((a, b) => a - b)[round >> 1]!,
    }));
    if (round > 0) postMessage({ times, round, hasVectors } satisfies Timings);
    return round < ROUNDS;
  };
  await inTurns(turns, (turn) => rounds.get(turn)!.push(turn()), report);
}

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
