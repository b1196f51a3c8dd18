// pnpm deadlines: how late a call ends after its `timeoutMs`, and what setting one costs.
import { pathToFileURL } from "node:url";
import { FrogJumpError, type SolveOptions, type Solver } from "@frog-jump/core-types";
import { duration, times } from "@frog-jump/present";
import { textTable } from "@frog-jump/present/table";
import { families } from "@frog-jump/rivers";
import * as routes from "@frog-jump/routes";
import { inTurns } from "@frog-jump/runner";
import { parse, progress, run, say } from "@frog-jump/terminal";
import { Command } from "commander";
import { toFamily, toSize } from "./flags.js";
import { range, TWO_NAMES } from "./report/format.js";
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
    const cost = await costOfLimit(call, crossable);
    const late = latest!.ms > 0 ? [latest!.name, duration(latest!.ms)] : ["", ""];
    rows.push([name, ...late, times(cost.median), range(cost)]);
  }
  progress("");
  say(textTable(rows, TWO_NAMES));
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
    ["winChance", routes.winChance],
    ["obstacle", routes.obstacle],
    ["reachable", routes.reachable],
  ];
}

/** The time with a limit that is never met over the time with none, in turns. */
async function costOfLimit(call: Call, stones: number[]) {
  const repeats = Math.ceil(10 / Math.min(time(call, stones), time(call, stones)));
  const turn = (options: SolveOptions) =>
    Array.from({ length: repeats }, () => time(call, stones, options)).reduce((a, b) => a + b);
  const [limited, free] = await inTurns([{ timeoutMs: 1e9 }, {}], turn, (round) => round < ROUNDS);
  return ratio({ roundsMs: limited! }, { roundsMs: free! });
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
