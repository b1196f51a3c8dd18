// A verdict in its three forms: JSON, the text for one solution, and the reason in a row of many.
import { solve } from "@frog-jump/bitset-dp";
import type { Outcome } from "@frog-jump/core-types";
import { showStones } from "@frog-jump/oracle";
import type { Finding, Lag, Pass, Usage } from "@frog-jump/runner";
import { explanation } from "../explain.js";
import { formatExplanation, jumpsOf, shorten } from "../format.js";
import type { Rivers } from "./rivers.js";

/** A longer river is shortened, and in a row only counted. */
const SHOWN = 40;
const SHOWN_IN_ROW = 12;
/** A solution this many times slower than the textbook gets a warning. */
const SLOW = 10;
/** Even a slow solution with a memo answers at once on so few stones. */
const SHORT = 500;
const NO_MEMO =
  "On so short a river, that is what a search with no memo does, or a loop that never ends.";
const HEADLINES = { wrong: "Wrong answer", timeout: "Time-out", crash: "Crash" };

export interface Verdict {
  readonly json: { verdict: string; [field: string]: unknown } & Partial<ReturnType<typeof costs>>;
  readonly text: string[];
  readonly reason: string;
}

const rounded = (value: number) => Number(value.toPrecision(3));
export const duration = (ms: number) => `${rounded(ms)} ms`;
export const megabytes = (bytes: number) => `${Math.round(bytes / 2 ** 20)} MB`;

function costs({ slowest, peakBytes }: Usage) {
  return {
    slowest: slowest
      ? { name: slowest.trial.name, size: slowest.trial.stones.length, ms: slowest.ms }
      : null,
    peakBytes: peakBytes ?? null,
  };
}

export function passed(pass: Pass, { tried, left }: Rivers, lag?: Lag): Verdict {
  const { verdict, rivers, slowest, peakBytes } = pass;
  const timesTextbook = lag ? rounded(lag.times) : null;
  const count = rivers === 1 ? "the 1 river" : `all ${rivers} rivers`;
  const right =
    left > 0 ? `right on ${rivers} rivers, but too slow to get ${left} more` : `right on ${count}`;
  return {
    json: { verdict, rivers, skipped: left, ...costs(pass), timesTextbook },
    text: [
      `Pass: ${right}.`,
      `Tried: ${tried}. That is no proof.`,
      `Slowest: ${slowest.trial.name}, ${slowest.trial.stones.length} stones, in ${duration(slowest.ms)}.`,
      ...(peakBytes ? [`Peak memory: ${megabytes(peakBytes)}, for the whole process.`] : []),
      ...(lag ? race(lag) : []),
    ],
    reason: left > 0 ? right : lag && lag.times > SLOW ? `slow: ${behind(lag)}` : "",
  };
}

function behind({ trial, times, ms, textbookMs }: Lag): string {
  return `${rounded(times)} times as long as the textbook, on ${trial.name}: ${duration(ms)} against ${duration(textbookMs)}`;
}

function race(lag: Lag): string[] {
  if (lag.times <= SLOW) return [`At worst it takes ${behind(lag)}.`];
  return [
    `Warning: it is right, but slow. It takes ${behind(lag)}.`,
    `For that river: frog-jump generate ${lag.trial.family} --size ${lag.trial.stones.length}`,
  ];
}

export function failed(finding: Finding): Verdict {
  const { verdict, trial, detail, got = null, hint, stoppedEarly } = finding;
  const { name, stones } = trial;
  const right = solve(stones);
  const { crossable: expected, ...witness } = right;
  const noMemo = verdict === "timeout" && stones.length <= SHORT;
  const river = stones.length > SHOWN_IN_ROW ? `${stones.length} stones` : showStones(stones);
  return {
    json: {
      verdict,
      stones,
      expected,
      ...(verdict === "wrong" && { got }),
      detail,
      ...witness,
      hint,
      ...costs(finding),
    },
    text: [
      `${HEADLINES[verdict]}: ${detail}`,
      `River: ${showStones(stones, SHOWN)}`,
      ...truthOf(stones, right),
      ...(hint ? [`Hint: ${hint}`] : []),
      ...(noMemo ? [NO_MEMO] : []),
      `Found with: ${name}`,
      ...(stoppedEarly ? ["Shrinking stopped early, so a much shorter river may fail too."] : []),
      ...(stones.length > SHOWN ? ["Use --format json for the whole river."] : []),
    ],
    reason: `on ${river}: ${detail.replace(/^canCross: /, "")}${noMemo ? "; no memo?" : ""}`,
  };
}

function truthOf(stones: number[], right: Outcome): string[] {
  if (right.crossable) {
    const jumps = right.path.length > 1 ? [`Its jumps: ${shorten(jumpsOf(right.path))}`] : [];
    return [`It can be crossed, by the route ${showStones(right.path)}`, ...jumps];
  }
  return [
    `It cannot be crossed: the furthest stone in reach is ${right.furthest}.`,
    ...formatExplanation(explanation(stones, false, {}), right).split("\n"),
  ];
}

export function unloadable(detail: string): Verdict {
  return { json: { verdict: "unloadable", detail }, text: [detail], reason: detail };
}
