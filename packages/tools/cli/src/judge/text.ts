// A verdict in words: in full for one solution, and as the reason in a row of many.
import { solve } from "@frog-jump/bitset-dp";
import { explanation, formatExplanation, jumpsOf } from "@frog-jump/explain";
import type { Fail, Failure, Lag, Pass, Verdict } from "@frog-jump/judge";
import { duration, megabytes, percent, rounded, shorten, showStones } from "@frog-jump/present";

/** A longer river is shortened, and in a row only counted. */
const SHOWN = 40;
const SHOWN_IN_ROW = 12;
const HEADLINES = { wrong: "Wrong answer", timeout: "Time-out", crash: "Crash" };
const MORE_TIME = "a --timeout over 10 gives it more";

/** All that is said to someone who judges one solution. */
export function inFull(name: string, verdict: Verdict): { notes: string[]; lines: string[] } {
  const notes = [...verdict.omissions, ...verdict.notes].map((note) => `frog-jump: ${note}`);
  if (verdict.verdict === "pass") return { notes, lines: [...passed(verdict), ...costs(verdict)] };
  if (verdict.verdict !== "unloadable") {
    const shown = { ...verdict, detail: detailOf(verdict) };
    return { notes, lines: [...failed(shown), ...howFound(verdict), ...marks(verdict)] };
  }
  const remedy = "correct that, or run it your own way with --command";
  return {
    notes: `frog-jump: cannot load ${name}: ${verdict.detail}; ${remedy}`.split("\n"),
    lines: [],
  };
}

/** What of that a student can use, who has the text and not the command. */
export function forStudent(name: string, verdict: Verdict): string[] {
  const { omissions } = verdict;
  if (verdict.verdict === "unloadable")
    return [...`Cannot load ${name}: ${verdict.detail}`.split("\n"), ...omissions];
  if (verdict.verdict === "pass") return [...passed(verdict), ...omissions];
  const { stones } = verdict.trial;
  const whole = stones.length > SHOWN && !verdict.isUnasked ? [`The whole river: [${stones}]`] : [];
  return [...failed(verdict), ...marks(verdict), ...omissions, ...whole];
}

/** For a row of many. */
export function reason(verdict: Verdict): string {
  return [mainReason(verdict), ...verdict.omissions].filter(Boolean).join(". ");
}

function mainReason(verdict: Verdict): string {
  if (verdict.verdict === "unloadable") return verdict.detail;
  if (verdict.verdict === "pass") return verdict.lag?.isSlow ? `slow: ${behind(verdict.lag)}` : "";
  return reasonOf({ ...verdict, detail: detailOf(verdict) });
}

export function reasonOf({ trial: { stones }, detail, isUnasked }: Fail): string {
  if (isUnasked) return detail;
  const river = stones.length > SHOWN_IN_ROW ? `${stones.length} stones` : showStones(stones);
  return `on ${river}: ${detail.replace(/^canCross: /, "")}`;
}

/** With the remedy that whoever runs the judge has. */
export function detailOf({ detail, isUnasked }: Fail): string {
  return isUnasked ? `${detail}; ${MORE_TIME}` : detail;
}

export function hintOf(verdict: Verdict): string | undefined {
  return "hint" in verdict ? verdict.hint : undefined;
}

function passed({ groups, lag }: Pass): string[] {
  const all = groups.reduce((sum, { rivers }) => sum + rivers, 0);
  return [
    `Pass: right on ${all === 1 ? "the 1 river" : `all ${all} rivers`}.`,
    `Tried: ${groups.map(({ name, rivers }) => `${rivers} ${name}`).join(", ")} rivers. That is no proof.`,
    ...(lag?.isSlow ? [`Warning: it is right, but slow. It takes ${behind(lag)}.`] : []),
  ];
}

function costs({ slowest, peakBytes, lag }: Pass): string[] {
  const { name, stones } = slowest!.trial;
  return [
    ...(lag ? [aboutRace(lag)] : []),
    `Slowest: ${name}, ${stones.length} stones, in ${duration(slowest!.ms)}.`,
    ...(peakBytes ? [`Peak memory: ${megabytes(peakBytes)}, for the whole process.`] : []),
  ];
}

function aboutRace(lag: Lag): string {
  const { family, stones } = lag.trial;
  if (lag.isSlow) return `For that river: frog-jump generate ${family} --size ${stones.length}`;
  return `At worst it takes ${behind(lag)}.`;
}

function behind({ trial, times, ms, textbookMs }: Lag): string {
  return `${rounded(times)} times as long as the textbook, on ${trial.name}: ${duration(ms)} against ${duration(textbookMs)}`;
}

function failed({ verdict, trial: { stones }, detail, hint, isUnasked }: Fail): string[] {
  return [
    `${HEADLINES[verdict]}: ${detail}`,
    ...(isUnasked ? [] : [`River: ${showStones(stones)}`]),
    ...(verdict === "timeout" ? [] : truthOf(stones)),
    ...(hint ? [`Hint: ${hint}`] : []),
  ];
}

function howFound({ trial, stoppedEarly, isUnasked }: Failure): string[] {
  if (isUnasked) return [];
  return [
    `Found with: ${trial.name}`,
    ...(stoppedEarly ? ["Shrinking stopped early, so a much shorter river may fail too."] : []),
    ...(trial.stones.length > SHOWN ? ["Use --format json for the whole river."] : []),
  ];
}

/** The score, and why each group was lost. A hint is given once. */
function marks({ score, groups, hint }: Failure): string[] {
  const lost = groups.flatMap(({ name, reason }) => (reason ? { name, reason } : []));
  const hints = new Set(lost.flatMap(({ reason }) => reason.hint ?? []));
  return [
    `Score: ${percent(score)}. Groups failed: ${lost.map(({ name }) => name).join(", ")}.`,
    ...lost.map(
      ({ name, reason }) => `  ${name}: ${HEADLINES[reason.verdict]}, ${reasonOf(reason)}`,
    ),
    ...[...hints].filter((other) => other !== hint).map((other) => `Hint: ${other}`),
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
