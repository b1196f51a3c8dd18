// A verdict in words: in full for one solution, and as the reason in a row of many.
import { solve } from "@frog-jump/bitset-dp";
import { type Failure, type Lag, type Pass, scoreOf, type Verdict } from "@frog-jump/judge";
import { duration, megabytes, percent, rounded, shorten, showStones } from "@frog-jump/present";
import { explanation, formatExplanation, jumpsOf } from "@frog-jump/present/river";

/** A longer river is shortened, and in a row only counted. */
const SHOWN = 40;
const SHOWN_IN_ROW = 12;
const HEADLINES = { wrong: "Wrong answer", timeout: "Time-out", crash: "Crash" };
const UNCOUNTED =
  "After a wrong answer, a group counts only if at least half of it was run, and the river above is not in it.";

export function total({ groups }: Verdict, field: "rivers" | "spared"): number {
  return groups.reduce((sum, group) => sum + group[field], 0);
}

/** All that is said to someone who judges one solution. */
export function inFull(name: string, verdict: Verdict): { notes: string[]; lines: string[] } {
  const notes = verdict.notes.map((note) => `frog-jump: ${note}`);
  if (verdict.verdict !== "unloadable")
    return { notes, lines: [...findings(verdict), ...commandsFor(verdict)] };
  const remedy = "correct that, or run it your own way with --command";
  return {
    notes: `frog-jump: cannot load ${name}: ${verdict.detail}; ${remedy}`.split("\n"),
    lines: [],
  };
}

/** The same for a student, who has the text and not the command. */
export function forStudent(name: string, verdict: Verdict): string[] {
  if (verdict.verdict === "unloadable") return `Cannot load ${name}: ${verdict.detail}`.split("\n");
  const stones = verdict.verdict === "pass" ? [] : verdict.trial.stones;
  const whole = stones.length > SHOWN ? [`The whole river: [${stones}]`] : [];
  return [...findings(verdict), ...verdict.notes.map((note) => `Note: ${note}`), ...whole];
}

function findings(verdict: Pass | Failure): string[] {
  return verdict.verdict === "pass" ? passed(verdict) : failed(verdict);
}

/** How to get a river that was not shown. */
function commandsFor(verdict: Pass | Failure): string[] {
  if (verdict.verdict !== "pass")
    return verdict.trial.stones.length > SHOWN ? ["Use --format json for the whole river."] : [];
  if (!verdict.lag?.isSlow) return [];
  const { family, stones } = verdict.lag.trial;
  return [`For that river: frog-jump generate ${family} --size ${stones.length}`];
}

export function reason(verdict: Verdict): string {
  if (verdict.verdict === "unloadable") return verdict.detail;
  if (verdict.verdict === "pass") {
    if (verdict.lag?.isSlow) return `slow: ${behind(verdict.lag)}`;
    const left = total(verdict, "spared");
    return left > 0 ? `${howRight(verdict)}; there was no time for ${left} more` : "";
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
  const rivers = total(pass, "rivers");
  const given = total(pass, "spared") > 0 ? " that it was given" : "";
  return `right on ${rivers === 1 ? "the 1 river" : `all ${rivers} rivers`}${given}`;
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
  return [`Warning: it is right, but slow. It takes ${behind(lag)}.`];
}

function failed(failure: Failure): string[] {
  const { verdict, trial, detail, hint, stoppedEarly, groups } = failure;
  const { name, stones } = trial;
  const lost = groups.flatMap(({ name, passed }) => (passed ? [] : name));
  return [
    `${HEADLINES[verdict]}: ${detail}`,
    `River: ${showStones(stones)}`,
    ...(verdict === "timeout" ? [] : truthOf(stones)),
    ...(hint ? [`Hint: ${hint}`] : []),
    `Found with: ${name}`,
    ...(stoppedEarly ? ["Shrinking stopped early, so a much shorter river may fail too."] : []),
    `Score: ${percent(scoreOf(failure))}. Groups failed: ${lost.join(", ")}.`,
    ...spared(failure),
    ...(groups.some(({ passed, spared }) => !passed && spared > 0) ? [UNCOUNTED] : []),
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
