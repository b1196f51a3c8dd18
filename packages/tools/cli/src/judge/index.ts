import { solve } from "@frog-jump/bitset-dp";
import { LIMITS, showStones, trials } from "@frog-jump/judge";
import {
  examine,
  type Fail,
  fromCommand,
  fromProgram,
  LoadError,
  type Pass,
  prepare,
} from "@frog-jump/runner";
import { parse, printable, toSeconds, UsageError, userPath } from "@frog-jump/shell";
import { Command, Option } from "commander";
import { print } from "./print.js";

const HELP = `
A command reads a river per line as a JSON array, and prints true or false for each.
The solution runs with your rights: this is no sandbox, so judge only code that you trust.

Exit status: 0 for a pass, 1 for a failure, 2 if the solution cannot be loaded or compiled.`;

/** A longer river is shortened. */
const SHOWN = 40;
const HEADLINES = { wrong: "Wrong answer", timeout: "Time-out", crash: "Crash" };

export async function judge(args: string[]): Promise<number> {
  const command = new Command("frog-jump judge")
    .description("Tests a solution as it was saved, and shows the smallest river that it fails on.")
    .argument("[file]", "JavaScript, TypeScript, Python, C++ or Java")
    .option("--command <line>", "a shell command, for any other language")
    .addOption(
      new Option(
        "--limits <limits>",
        "leetcode: 2 to 2,000 stones from 0; full: any that fit an int",
      )
        .choices(LIMITS)
        .default(LIMITS[0]),
    )
    .option("--timeout <seconds>", "the limit for one river", toSeconds, 10)
    .addOption(
      new Option("--format <format>", "json has the whole river")
        .choices(["text", "json"])
        .default("text"),
    )
    .addHelpText("after", HELP);
  const { command: line, limits, timeout, format } = parse(command, args).opts();
  const [file] = command.args;
  if (!file === !line?.trim()) throw new UsageError("give one solution: a file, or --command.");

  try {
    const answerer = file
      ? fromProgram(await prepare(userPath(file)))
      : fromCommand(line, userPath("."));
    const result = await examine(answerer, trials(limits), { timeout });
    await print(
      format === "json" ? JSON.stringify(asJson(result)) : asText(result).map(printable).join("\n"),
    );
    return result.verdict === "pass" ? 0 : 1;
  } catch (error) {
    if (error instanceof LoadError)
      error.message = `cannot load ${printable(file ?? "the command")}: ${error.message}`;
    throw error;
  }
}

function asJson(result: Pass | Fail): object {
  if (result.verdict === "pass") {
    const { trial, ms } = result.slowest;
    return { ...result, slowest: { name: trial.name, size: trial.stones.length, ms } };
  }
  const { verdict, trial, detail, got = null } = result;
  const { crossable: expected, ...right } = solve(trial.stones);
  return {
    verdict,
    stones: trial.stones,
    expected,
    ...(verdict === "wrong" && { got }),
    detail,
    ...right,
  };
}

function asText(result: Pass | Fail): string[] {
  if (result.verdict === "pass") {
    const { trial, ms } = result.slowest;
    return [
      `Pass: right on all ${result.rivers} rivers.`,
      `Slowest: ${trial.name}, ${trial.stones.length} stones, in ${Number(ms.toPrecision(3))} ms.`,
    ];
  }
  const { name, stones } = result.trial;
  const right = solve(stones);
  return [
    `${HEADLINES[result.verdict]}: ${result.detail}`,
    `River: ${showStones(stones, SHOWN)}`,
    right.crossable
      ? `It can be crossed, by the route ${showStones(right.path)}`
      : `It cannot be crossed: the furthest stone in reach is ${right.furthest}.`,
    `Found with: ${name}`,
    ...(stones.length > SHOWN ? ["Use --format json for the whole river."] : []),
  ];
}
