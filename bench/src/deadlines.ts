// pnpm deadlines: how late a call ends after its `timeoutMs`, and what setting one costs.
import { pathToFileURL } from "node:url";
import { FrogJumpError, type SolveOptions, type Solver } from "@frog-jump/core-types";
import { families } from "@frog-jump/rivers";
import * as routes from "@frog-jump/routes";
import { parse, progress, run, say, toFamily, toSize } from "@frog-jump/shell";
import { Command } from "commander";
import { duration, range, textTable, times } from "./report/format.js";
import { ratio } from "./report/ratio.js";
import { strategies } from "./solvers.js";

const DEADLINES_MS = [20, 200, 2000];
const ROUNDS = 40;

type Call = (stones: number[], options?: SolveOptions) => unknown;

await run("deadlines", async (args) => {
  const command = new Command("pnpm deadlines")
    .description("Times how late each function ends after timeoutMs, and what setting it costs.")
    .option("--size <count>", "stones per river, for how late", toSize, 1_000_000);
  const { size } = parse(command, args).opts();
  const rivers = families.map(({ name, generate }) => ({ name, stones: generate(size, 1) }));
  // Crossable, so that paths are traced and routes counted.
  const crossable = toFamily("needle").generate(Math.min(size, 2000), 1);

  const rows = [["function", "latest on", "by", "cost", "interval"]];
  for (const [name, call] of await calls()) {
    progress(`Timing ${name}`);
    const [latest] = rivers
      .flatMap((river) =>
        DEADLINES_MS.map((timeoutMs) => ({
          ...river,
          ms: time(call, river.stones, { timeoutMs }) - timeoutMs,
        })),
      )
      .sort((a, b) => b.ms - a.ms);
    const cost = costOfLimit(call, crossable);
    const late = latest!.ms > 0 ? [latest!.name, duration(latest!.ms)] : ["", ""];
    rows.push([name, ...late, times(cost.median), range(cost)]);
  }
  progress("");
  say(textTable(rows, 2));
  return 0;
});

async function calls(): Promise<[string, Call][]> {
  const all: [string, Call][] = [];
  for (const { name, path } of strategies()) {
    const { solver }: { solver: Solver } = await import(pathToFileURL(path).href);
    if (solver.honoursTimeout)
      all.push([`${name} canCross`, solver.canCross], [`${name} solve`, solver.solve]);
  }
  return [
    ...all,
    ["shortestRoute", routes.shortestRoute],
    ["usableStones", routes.usableStones],
    ["countRoutes", routes.countRoutes],
    [
      "winningJumps",
      (stones, options) => routes.winningJumps(stones, { position: 0, jump: 0 }, options),
    ],
    ["obstacle", routes.obstacle],
    ["reachable", routes.reachable],
  ];
}

/** The time with a limit that is never met over the time with none, in turns. */
function costOfLimit(call: Call, stones: number[]) {
  const repeats = Math.ceil(10 / Math.min(time(call, stones), time(call, stones)));
  const [limited, free] = [{ timeoutMs: 1e9 }, {}].map((options) => ({
    options,
    roundsMs: [] as number[],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { options, roundsMs } of round % 2 ? [limited!, free!] : [free!, limited!]) {
      let ms = 0;
      for (let turn = 0; turn < repeats; turn++) ms += time(call, stones, options);
      roundsMs.push(ms);
    }
  }
  return ratio(limited!, free!);
}

function time(call: Call, stones: number[], options?: SolveOptions): number {
  const start = performance.now();
  try {
    call(stones, options);
  } catch (error) {
    if (!(error instanceof FrogJumpError)) throw error;
  }
  return performance.now() - start;
}
