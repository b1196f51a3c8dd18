// One round of one cell: load the river and the solver, check the answer, then time the call.
import { readFileSync, writeSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { Outcome, Solver } from "@frog-jump/core-types";
import { answerFault } from "@frog-jump/judge";
import { peakMemory } from "./peak-memory.js";
import { CHANNEL, type Job, type Report } from "./protocol.js";
import { prepareProbe, time } from "./time.js";

const OUT_OF_MEMORY =
  /out of memory|allocation failed|maximum size exceeded|invalid (typed )?array length/i;

class WrongAnswer extends Error {}

const report = await run(JSON.parse(process.argv[2]!)).catch(toFailure);
writeSync(CHANNEL, JSON.stringify(report));
// The solver may have left a timer or a worker running.
process.exit();

async function run({ module, stonesFile, op, expected }: Job): Promise<Report> {
  const bytes = readFileSync(stonesFile);
  const positions = new Float64Array(bytes.buffer, bytes.byteOffset, bytes.length / 8);
  const stones = toArray(positions);
  prepareProbe();
  const idle = peakMemory();

  const exports = await import(pathToFileURL(module).href);
  const solver: Partial<Solver> | undefined = [
    exports.solver,
    exports,
    exports.default?.solver,
    exports.default,
  ].find((candidate) => typeof candidate?.canCross === "function");
  if (!solver) return { status: "not-a-solver" };
  const method = op === "solve" ? solver.solve : solver.canCross;
  if (!method) return { status: "skipped", detail: "the module exports no solve" };
  const call = (): unknown => Reflect.apply(method, solver, [stones]);

  beat();
  const started = performance.now();
  const result = call();
  const firstMs = performance.now() - started;
  const peakBytes = Math.max(peakMemory() - idle, 0);
  beat();

  if (stones.length !== positions.length || positions.some((at, stone) => stones[stone] !== at)) {
    throw new WrongAnswer("it changed the stones");
  }
  const answer = op === "solve" ? (result as Outcome) : { crossable: result as boolean };
  if (!expected) {
    return { status: "answered", answer: answer.crossable ? { crossable: true } : answer };
  }
  const fault = answerFault(stones, expected, op === "solve" ? op : "canCross", result);
  if (fault) throw new WrongAnswer(fault);

  // Checking every result also keeps the engine from dropping the call.
  const consume = () => {
    const again = call();
    if ((op === "solve" ? (again as Outcome).crossable : again) !== expected.crossable) {
      throw new WrongAnswer("its answer changed on a later call");
    }
  };
  return { status: "ok", peakBytes, ...time(consume, firstMs, beat) };
}

function beat(): void {
  writeSync(CHANNEL, "\n");
}

/** A plain array, as users have, built with no garbage that would hide the solver's peak. */
function toArray(positions: Float64Array): number[] {
  const stones = new Array<number>(positions.length);
  for (let stone = 0; stone < positions.length; stone++) {
    const position = positions[stone]!;
    // Stored as a float, even one small integer would turn the whole array into floats.
    if ((position | 0) === position) stones[stone] = position | 0;
    else stones[stone] = position;
  }
  return stones;
}

function toFailure(error: unknown): Report {
  const detail = (error instanceof Error ? error.message : inspect(error)).split("\n")[0]!;
  if (error instanceof WrongAnswer) return { status: "wrong", detail };
  const exhausted = Object(error).code === "MEMORY_LIMIT" || OUT_OF_MEMORY.test(detail);
  return { status: exhausted ? "out-of-memory" : "crash", detail };
}
