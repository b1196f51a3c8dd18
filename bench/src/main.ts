// Options, plan, measure, results, report.
import { families } from "@frog-jump/rivers";
import { CommanderError } from "commander";
import { measure } from "./measure/measure.js";
import { type Options, parseOptions } from "./options.js";
import { checkOutputs, writeOutputs } from "./outputs.js";
import { makePlan } from "./plan.js";
import { isTimed } from "./report/analysis.js";
import { comparison } from "./report/compare.js";
import { columns, riverName } from "./report/format.js";
import { terminal } from "./report/table.js";
import { environment, FORMAT_VERSION, loadResults, type Results } from "./results.js";
import { baselines, strategies } from "./solvers.js";
import { UsageError } from "./usage-error.js";

// If the reader of a pipe leaves, the results are still worth saving.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.list) console.log(list());
  else process.exitCode = await bench(options);
} catch (error) {
  if (error instanceof UsageError) {
    console.error(`bench: ${error.message.replace(/\s*\n\s*/g, " ")}`);
    process.exitCode = 2;
  } else if (!(error instanceof CommanderError)) {
    throw error;
  }
}

async function bench(options: Options): Promise<number> {
  checkOutputs(options);
  const saved = options.from === undefined ? undefined : loadResults(options.from);
  const before = options.compare === undefined ? undefined : loadResults(options.compare);
  const { op } = saved ?? options;
  if (before && before.op !== op) {
    throw new UsageError(`${options.compare} timed --op ${before.op}, and this is --op ${op}`);
  }

  const results = saved ?? (await run(options));
  console.log(terminal(results));
  if (before) console.log(`\n${comparison(before, results)}`);
  const wrong = results.cells.some(({ status }) => status === "wrong");
  const failed = wrong || results.interrupted || !results.cells.some(isTimed);
  await writeOutputs(options, results, failed && !saved);
  if (wrong) return 1;
  return results.interrupted && !saved ? 130 : 0;
}

async function run(options: Options): Promise<Results> {
  const plan = await makePlan(options);
  const interrupt = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => interrupt.abort());

  const setting = {
    ...environment(),
    op: plan.op,
    seed: options.seed,
    timeoutSeconds: plan.timeout,
  };
  const erase = process.stderr.isTTY ? "\r\x1b[K" : "";
  const cells = await measure(plan, interrupt.signal, (round, done, total, subject) => {
    const line = `Round ${round}, ${done + 1}/${total}: ${subject.solver} on ${riverName(subject)}`;
    process.stderr.write(erase ? erase + line : `${line}\n`);
  });
  process.stderr.write(erase);
  return {
    formatVersion: FORMAT_VERSION,
    ...setting,
    interrupted: interrupt.signal.aborted,
    cells,
  };
}

function list(): string {
  const solvers = [...strategies(), ...baselines].map(({ name, description }) => [
    name,
    description,
  ]);
  const rivers = families.map(({ name, hardFor }) => [name, hardFor]);
  return columns([["SOLVER", ""], ...solvers, ["", ""], ["FAMILY", "HARD FOR"], ...rivers], 2);
}
