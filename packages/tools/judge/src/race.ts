// Races a solution that has passed against the textbook, on the river where it compares worst.
import type { Trial } from "@frog-jump/oracle";
import { inTurns, type Program, Session } from "@frog-jump/runner";
import type { Attempt } from "./answerer.js";
import type { Terms } from "./examine.js";
import type { Lag } from "./verdict.js";

/** Quicker calls are repeated for about this long. */
const SAMPLE_MS = 15;
const MOST_CALLS = 500;
/** A call this long was timed well enough, when it was judged, to choose the river by. */
const LONG_MS = 200;
const TURNS = { usual: 5, fewest: 3 };
/** This many times the textbook's time is slow. */
const SLOW = 10;

/** Undefined if there is no time for it. Throws `Stopped` if either of them does. */
export async function race(
  programs: [solution: Program, textbook: Program],
  attempts: Attempt[],
  terms: Terms,
): Promise<Lag | undefined> {
  const sessions: Session[] = [];
  try {
    for (const program of programs) sessions.push(await Session.start(program, terms));
    let worst = attempts[0]!;
    let most = 0;
    for (const attempt of attempts) {
      if (terms.msLeft() <= 0) return undefined;
      const ms = attempt.ms > LONG_MS ? attempt.ms : await time(sessions[0]!, attempt.trial);
      const times = ms / (await time(sessions[1]!, attempt.trial));
      if (times <= most) continue;
      worst = attempt;
      most = times;
    }
    // The largest of many noisy ratios is too large, so it is measured again.
    const [own, textbook] = await inTurns(
      sessions,
      (session) => time(session, worst.trial),
      (turn) => turn < TURNS.usual && terms.msLeft() > 0,
    );
    return lagOf(worst.trial, own!, textbook!);
  } finally {
    await Promise.all(sessions.map((session) => session.stop()));
  }
}

/** A busy machine can hold up any one turn, so it is slow only if all of them say so. */
export function lagOf(trial: Trial, own: number[], textbook: number[]): Lag | undefined {
  if (own.length < TURNS.fewest) return undefined;
  const turns = own
    .map((ms, turn) => ({ ms, textbookMs: textbook[turn]!, times: ms / textbook[turn]! }))
    .sort((a, b) => a.times - b.times);
  return { trial, ...turns[(turns.length - 1) >> 1]!, isSlow: turns[0]!.times > SLOW };
}

async function time(session: Session, { stones }: Trial): Promise<number> {
  await session.load([stones]);
  const first = (await session.call("canCross")).ms;
  const calls = Math.min(Math.floor(SAMPLE_MS / first), MOST_CALLS);
  const ms = calls > 0 ? (await session.call("canCross", calls)).ms / calls : first;
  // No clock shows less than a nanosecond.
  return Math.max(ms, 1e-6);
}
