// Times a solution's calls, and weighs its process.
import { Bench } from "tinybench";
import { peakBytes } from "../memory.js";
import { Heard } from "./answers.js";

/** Short rivers are copied many at a time, so that reading the clock does not show. */
const STONES_PER_CLOCK = 4096;

type Method = (stones: number[]) => unknown;

/**
 * Returns the reply. tinybench times the calls, a group at a time. Their arrays are made, and answers kept, off
 * its clock. If there are `watched` copies of the rivers, the first pass gets those, and is weighed.
 */
export function timePasses(
  method: Method,
  rivers: number[][],
  passes: number,
  watched?: number[][],
): object {
  const calls = passes * rivers.length;
  const heard = rivers.map(() => new Heard());
  const stones = rivers.reduce((sum, { length }) => sum + length, 0);
  const size = Math.ceil((STONES_PER_CLOCK * rivers.length) / stones);
  /** The arrays for the next calls. Each is replaced by the answer of its call, so that no second list is needed. */
  let group: unknown[] = [];
  let done = 0;
  let peakBytes: number | undefined;

  function beforeEach(): void {
    group = [];
    for (let call = done; call < Math.min(done + size, calls); call++)
      group.push(watched?.[call] ?? rivers[call % rivers.length]!.slice());
  }
  function afterEach(): void {
    // Before the last answers are written out, which takes memory of its own.
    if (watched && done + size >= rivers.length) peakBytes ??= peak();
    for (const answer of group) {
      heard[done % rivers.length]!.add(answer);
      done++;
    }
  }
  const iterations = Math.ceil(calls / size);
  const [task] = new Bench({ iterations, time: 0, warmup: false, throws: true, now })
    .add("calls", () => answerAll(method, group), { async: false, beforeEach, afterEach })
    .runSync();
  const ms = task?.result.state === "completed" ? task.result.totalTime : undefined;
  const changed = watched?.some((stones, river) => differ(stones, rivers[river]!));
  return { ms, peakBytes, changed, heard: heard.map((own) => own.toReply()) };
}

function answerAll(method: Method, group: unknown[]): void {
  try {
    for (let call = 0; call < group.length; call++) group[call] = method(group[call] as number[]);
  } catch (thrown) {
    // tinybench passes on only an `Error` as it is.
    throw Object.assign(new Error(), { thrown });
  }
}

export function now(): number {
  return performance.now();
}

function differ(a: number[], b: number[]): boolean {
  return a.length !== b.length || b.some((at, stone) => a[stone] !== at);
}

/** On Linux `maxRSS` starts at the parent's size, which would hide a smaller peak. */
export function peak(): number {
  return peakBytes(process.pid) ?? 1024 * process.resourceUsage().maxRSS;
}

/** Gets a loop compiled, so that the compiler's own pages are not counted as the solver's memory. */
export function pageInCompiler(): void {
  const buffer = Buffer.alloc(2 ** 15);
  for (const until = Date.now() + 10; Date.now() < until; ) {
    for (let step = 0; step < 20_000; step++) buffer[step] = buffer[step + 9]! ^ step;
  }
}
