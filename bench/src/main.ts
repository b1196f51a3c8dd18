// pnpm bench: options, plan, measure, results, report.

import { textTable } from "@frog-jump/present/table";
import { families } from "@frog-jump/rivers";
import { RANDOM } from "@frog-jump/rivers/parts";
import { INTERRUPTED, interruption, run, say, UsageError, warn } from "@frog-jump/terminal";
import { filtered } from "./filter.js";
import { type Measured, measure } from "./measure/measure.js";
import { type Options, parseOptions } from "./options.js";
import { checkOutputs, writeOutputs } from "./outputs.js";
import { forecast, makePlan } from "./plan.js";
import { isTimed } from "./report/analysis.js";
import { comparison } from "./report/compare.js";
import { closingPart, openingParts } from "./report/terminal.js";
import { environment, FORMAT_VERSION, loadResults, type Results } from "./results.js";
import { builtIns } from "./solvers.js";
import { pickWorkloads } from "./workloads.js";

await run("bench", async (args) => {
  const options = parseOptions(args);
  if (!options.list) return bench(options);
  say(list());
  return 0;
});

async function bench(options: Options): Promise<number> {
  checkOutputs(options);
  const saved = options.from === undefined ? undefined : await loadResults(options.from);
  const before = options.compare === undefined ? undefined : await loadResults(options.compare);
  const { op } = saved ?? options;
  if (before && before.op !== op) {
    throw new UsageError(`${options.compare} timed --op ${before.op}, and this is --op ${op}`);
  }

  let shown = 0;
  const showNewParts = (soFar: Results) => {
    const parts = openingParts(soFar);
    for (const part of parts.slice(shown)) say(`${part}\n`);
    shown = parts.length;
  };
  const results = saved ? filtered(saved, options) : await measureAfresh(options, showNewParts);
  showNewParts(results);
  say(closingPart(results, options.details));
  if (before) say(`\n${comparison(before, results)}`);
  const wrong = results.cells.some(({ status }) => status === "wrong");
  const failed = wrong || results.interrupted || !results.cells.some(isTimed);
  await writeOutputs(options, results, failed && !saved);
  if (wrong) return 1;
  return results.interrupted && !saved ? INTERRUPTED : 0;
}

async function measureAfresh(options: Options, onSet: (soFar: Results) => void): Promise<Results> {
  const { op, seed, timeout } = options;
  const workloads = await pickWorkloads(options);
  const setting = { ...(await environment()), op, seed, timeoutSeconds: timeout };
  const bounds = { timeout, signal: interruption() };
  const plan = await makePlan(options, workloads, bounds);
  const long = forecast(plan);
  if (long) warn(`bench: ${long}`);
  const asResults = (measured: Measured): Results => ({
    formatVersion: FORMAT_VERSION,
    ...setting,
    against: plan.against,
    interrupted: bounds.signal.aborted,
    notes: plan.races.flat().flatMap(({ doubt }) => doubt ?? []),
    ...measured,
  });
  return asResults(await measure(plan, bounds, (soFar) => onSet(asResults(soFar))));
}

function list(): string {
  const solvers = builtIns().map(({ name, description }) => [name, description]);
  const rivers = families.map(({ name, hardFor }) => [name, hardFor]);
  const random = [RANDOM.name, "whatever is slow to start: a batch of rivers like a game's levels"];
  const rows = [["SOLVER", ""], ...solvers, ["", ""], ["FAMILY", "HARD FOR"], random, ...rivers];
  return textTable(rows, { isLeft: () => true });
}
