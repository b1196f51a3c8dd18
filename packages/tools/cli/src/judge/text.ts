// A verdict in words: in full for one solution, and as the reason in a row of many.
import { solve } from "@frog-jump/bitset-dp";
import { type Failure, type Lag, type Pass, scoreOf, type Verdict } from "@frog-jump/judge";
import { duration, megabytes, percent, rounded, shorten, showStones } from "@frog-jump/present";
import { explanation, formatExplanation, jumpsOf } from "@frog-jump/present/river";

/** A longer river is shortened, and in a row only counted. */
const SHOWN = 40;
const SHOWN_IN_ROW = 12;
const HEADLINES = { wrong: "Wrong answer", timeout: "Time-out", crash: "Crash" };

export function total({ groups }: Verdict, field: "rivers" | "spared"): number {
  return groups.reduce((sum, group) => sum + group[field], 0);
}

/** All that is said of a solution that is judged alone. */
export function inFull(name: string, verdict: Verdict): { notes: string[]; lines: string[] } {
  const notes = verdict.notes.map((note) => `frog-jump: ${note}`);
  if (verdict.verdict !== "unloadable")
    return { notes, lines: verdict.verdict === "pass" ? passed(verdict) : failed(verdict) };
  const [first, ...rest] = verdict.detail.split("\n");
  return { notes: [`frog-jump: cannot load ${name}: ${first}`, ...rest], lines: [] };
}

export function reason(verdict: Verdict): string {
  if (verdict.verdict === "unloadable") return verdict.detail;
  if (verdict.verdict === "pass") {
    if (total(verdict, "spared") > 0) return howRight(verdict);
    return verdict.lag?.isSlow ? `slow: ${behind(verdict.lag)}` : "";
  }
  const { stones } = verdict.trial;
  const river = stones.length > SHOWN_IN_ROW ? `${stones.length} stones` : showStones(stones);
  return `on ${river}: ${verdict.detail.replace(/^canCross: /, "")}`;
}

export function hintOf(verdict: Verdict): string | undefined {
  return "hint" in verdict ? verdict.hint : undefined;
}

function passed(pass: Pass): string[] {
  const { slowest, peakBytes, lag, groups } = pass;
  const { name, stones } = slowest!.trial;
  return [
    `Pass: ${howRight(pass)}.`,
    `Tried: ${groups.map(({ name, rivers }) => `${rivers} ${name}`).join(", ")} rivers. That is no proof.`,
    ...spared(pass),
    `Slowest: ${name}, ${stones.length} stones, in ${duration(slowest!.ms)}.`,
    ...(peakBytes ? [`Peak memory: ${megabytes(peakBytes)}, for the whole process.`] : []),
    ...(lag ? race(lag) : []),
  ];
}

function howRight(pass: Pass): string {
  const [rivers, left] = [total(pass, "rivers"), total(pass, "spared")];
  if (left > 0) return `right on ${rivers} rivers, but too slow to get ${left} more`;
  return `right on ${rivers === 1 ? "the 1 river" : `all ${rivers} rivers`}`;
}

function spared({ groups }: Verdict): string[] {
  const cut = groups.flatMap(({ name, spared }) => (spared > 0 ? `${spared} ${name}` : []));
  return cut.length > 0 ? [`Spared, for lack of time: ${cut.join(", ")} rivers.`] : [];
}

function behind({ trial, times, ms, textbookMs }: Lag): string {
  return `${rounded(times)} times as long as the textbook, on ${trial.name}: ${duration(ms)} against ${duration(textbookMs)}`;
}

function race(lag: Lag): string[] {
  if (!lag.isSlow) return [`At worst it takes ${behind(lag)}.`];
  return [
    `Warning: it is right, but slow. It takes ${behind(lag)}.`,
    `For that river: frog-jump generate ${lag.trial.family} --size ${lag.trial.stones.length}`,
  ];
}

function failed(failure: Failure): string[] {
  const { verdict, trial, detail, hint, stoppedEarly, groups } = failure;
  const { name, stones } = trial;
  const lost = groups.flatMap(({ name, passed }) => (passed ? [] : name));
  return [
    `${HEADLINES[verdict]}: ${detail}`,
    `River: ${showStones(stones)}`,
    ...truthOf(stones),
    ...(hint ? [`Hint: ${hint}`] : []),
    `Found with: ${name}`,
    ...(stoppedEarly ? ["Shrinking stopped early, so a much shorter river may fail too."] : []),
    ...(stones.length > SHOWN ? ["Use --format json for the whole river."] : []),
    `Score: ${percent(scoreOf(failure))}. Groups failed: ${lost.join(", ")}.`,
    ...spared(failure),
  ];
}

function truthOf(stones: number[]): string[] {
  const right = solve(stones);
  if (right.crossable) {
    const jumps = right.path.length > 1 ? [`Its jumps: ${shorten(jumpsOf(right.path))}`] : [];
    return [`It can be crossed, by the route ${showStones(right.path)}`, ...jumps];
  }
  return [
    `It cannot be crossed: the furthest stone in reach is ${right.furthest}.`,
    ...formatExplanation(explanation(stones, false, {}), right).split("\n"),
  ];
}
