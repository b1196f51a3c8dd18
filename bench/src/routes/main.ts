// pnpm bench:routes: how many times faster each of a game's functions is than plain code.
import { isDeepStrictEqual } from "node:util";
import { showStones, times } from "@frog-jump/present";
import { prose, textTable } from "@frog-jump/present/table";
import { randomRiver } from "@frog-jump/rivers";
import * as routes from "@frog-jump/routes";
import { inTurns } from "@frog-jump/runner";
import { parse, progress, run, say, warn } from "@frog-jump/terminal";
import { Command } from "commander";
import { geometricMean } from "simple-statistics";
import { Bench } from "tinybench";
import { ratio } from "../report/ratio.js";
import * as plain from "./plain.js";

const SIZES = [20, 200, 2000, 20_000];
const DECOYS = [0.3, 0.9];
/** More than a processor can learn. */
const BATCH_STONES = 40_000;
const ROUNDS = 11;
const TURN_MS = 20;

interface Level {
  readonly stones: number[];
  /** It asks for a hint. */
  readonly frog: routes.State;
}

type Code = typeof plain;
type Question = (code: Code, level: Level) => unknown;

const QUESTIONS: Record<keyof Code, Question> = {
  countRoutes: (code, { stones }) => code.countRoutes(stones),
  winChance: (code, { stones }) => code.winChance(stones),
  usableStones: (code, { stones }) => code.usableStones(stones),
  // Two shortest routes may differ, but not in length.
  shortestRoute: (code, { stones }) => code.shortestRoute(stones)?.length,
  winningJumps: (code, { stones, frog }) => code.winningJumps(stones, frog),
};

await run("bench:routes", async (args) => {
  const description = "Times the functions of routes against plain code, on random levels.";
  parse(new Command("pnpm bench:routes").description(description), args);
  const batches = SIZES.flatMap((size) => DECOYS.map((decoys) => batchOf(size, decoys)));

  const rows = [["stones/decoys", ...batches.map(({ name }) => name), "mean"]];
  for (const [name, ask] of Object.entries(QUESTIONS)) {
    progress(`Timing ${name}`);
    const differs = (level: Level) => !isDeepStrictEqual(ask(routes, level), ask(plain, level));
    const disputed = batches.flatMap(({ levels }) => levels).find(differs);
    if (disputed) {
      warn(`${name} and the plain code disagree on ${showStones(disputed.stones)}`);
      return 1;
    }
    const speedUps: number[] = [];
    for (const { levels } of batches) speedUps.push(await speedUp(ask, levels));
    rows.push([name, ...[...speedUps, geometricMean(speedUps)].map((each) => times(each))]);
  }
  progress("");
  say(textTable(rows));
  say(
    prose([`Times faster than plain code: the median of ${ROUNDS} rounds. The mean is geometric.`]),
  );
  return 0;
});

/** Crossable levels, each with a frog that is a quarter of the way along its shortest route. */
function batchOf(size: number, decoys: number): { name: string; levels: Level[] } {
  const levels = Array.from({ length: BATCH_STONES / size }, (_, seed) => {
    const stones = randomRiver(size, { seed, decoys });
    const route = plain.shortestRoute(stones)!;
    const step = Math.ceil(route.length / 4);
    return { stones, frog: { position: route[step]!, jump: route[step]! - route[step - 1]! } };
  });
  return { name: `${size}/${decoys}`, levels };
}

async function speedUp(ask: Question, levels: Level[]): Promise<number> {
  const passMs = (code: Code) => {
    const [task] = new Bench({ time: TURN_MS, iterations: 1, warmup: false, throws: true })
      .add("pass", () => levels.map((level) => ask(code, level)), { async: false })
      .runSync();
    if (task?.result.state !== "completed") throw new Error("The pass did not finish.");
    return task.result.latency.mean;
  };
  const [theirs, ours] = await inTurns([plain, routes], passMs, (round) => round < ROUNDS);
  return ratio({ roundsMs: theirs! }, { roundsMs: ours! }).median;
}
