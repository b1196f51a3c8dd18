// Races a solution that has passed against the textbook, on the river where it compares worst.
import type { Trial } from "@frog-jump/oracle";
import type { Attempt } from "./answerer.js";
import type { Bounds, Program } from "./child.js";
import { Session } from "./session.js";

/** Quicker calls are repeated for about this long. */
const SAMPLE_MS = 15;
const MOST_CALLS = 500;
/** A call this long was timed well enough when it was judged. */
const LONG_MS = 200;
const ROUNDS = 5;

export interface Lag {
  readonly trial: Trial;
  readonly ms: number;
  readonly textbookMs: number;
  /** The first over the second. */
  readonly times: number;
}

/** Throws `Stopped` if either of them does. */
export async function worstLag(
  solution: Program,
  textbook: Program,
  attempts: Attempt[],
  bounds: Bounds,
): Promise<Lag> {
  const sessions: Session[] = [];
  try {
    for (const program of [solution, textbook]) sessions.push(await Session.start(program, bounds));
    const lag = async ({ trial, ms: judged }: Attempt): Promise<Lag> => {
      const ms = judged > LONG_MS ? judged : await time(sessions[0]!, trial);
      const textbookMs = await time(sessions[1]!, trial);
      return { trial, ms, textbookMs, times: ms / textbookMs };
    };
    let [worst, most] = [attempts[0]!, 0];
    for (const attempt of attempts) {
      const { times } = await lag(attempt);
      if (times > most) [worst, most] = [attempt, times];
    }
    // The largest of many noisy ratios is too large, so it is measured again.
    const rounds: Lag[] = [];
    while (rounds.length < ROUNDS) rounds.push(await lag(worst));
    return rounds.sort((a, b) => a.times - b.times)[ROUNDS >> 1]!;
  } finally {
    await Promise.all(sessions.map((session) => session.stop()));
  }
}

async function time(session: Session, { stones }: Trial): Promise<number> {
  await session.load([stones]);
  const first = (await session.call("canCross")).ms;
  const calls = Math.min(Math.floor(SAMPLE_MS / first), MOST_CALLS);
  const ms = calls > 0 ? (await session.call("canCross", calls)).ms / calls : first;
  // No clock shows less than a nanosecond.
  return Math.max(ms, 1e-6);
}
