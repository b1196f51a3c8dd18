import { solve } from "@frog-jump/bitset-dp";
import { showStones } from "@frog-jump/judge";
import type { Fail, Lag, Pass } from "@frog-jump/runner";
import type { Rivers } from "./rivers.js";

/** A longer river is shortened. */
const SHOWN = 40;
/** A solution this many times slower than the textbook gets a warning. */
const SLOW = 10;
const HEADLINES = { wrong: "Wrong answer", timeout: "Time-out", crash: "Crash" };

const rounded = (value: number) => Number(value.toPrecision(3));

export interface Verdict {
  readonly json: object;
  readonly text: string[];
}

export function passed(
  { verdict, rivers, slowest: { trial, ms } }: Pass,
  { tried, left }: Rivers,
  lag?: Lag,
): Verdict {
  const slowest = { name: trial.name, size: trial.stones.length, ms };
  const count = rivers === 1 ? "the 1 river" : `all ${rivers} rivers`;
  return {
    json: {
      verdict,
      rivers,
      skipped: left,
      slowest,
      timesTextbook: lag ? rounded(lag.times) : null,
    },
    text: [
      left > 0
        ? `Pass: right on ${rivers} rivers, but too slow to get ${left} more.`
        : `Pass: right on ${count}.`,
      `Tried: ${tried}. That is no proof.`,
      `Slowest: ${slowest.name}, ${slowest.size} stones, in ${rounded(ms)} ms.`,
      ...(lag ? race(lag) : []),
    ],
  };
}

function race({ trial, times }: Lag): string[] {
  const result = `${rounded(times)} times as long as the textbook, on ${trial.name}.`;
  if (times <= SLOW) return [`At worst it takes ${result}`];
  return [
    `Warning: it is right, but slow. It takes ${result}`,
    `For that river: frog-jump generate ${trial.family} --size ${trial.stones.length}`,
  ];
}

export function failed({ verdict, trial: { name, stones }, detail, got = null }: Fail): Verdict {
  const right = solve(stones);
  const { crossable: expected, ...witness } = right;
  return {
    json: { verdict, stones, expected, ...(verdict === "wrong" && { got }), detail, ...witness },
    text: [
      `${HEADLINES[verdict]}: ${detail}`,
      `River: ${showStones(stones, SHOWN)}`,
      right.crossable
        ? `It can be crossed, by the route ${showStones(right.path)}`
        : `It cannot be crossed: the furthest stone in reach is ${right.furthest}.`,
      `Found with: ${name}`,
      ...(stones.length > SHOWN ? ["Use --format json for the whole river."] : []),
    ],
  };
}
