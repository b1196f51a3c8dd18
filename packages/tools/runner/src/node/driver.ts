// Serves a JavaScript or TypeScript solution. The protocol is in ../session.ts.
import { readSync, writeSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import { Bench } from "tinybench";
import { peakBytes } from "../memory.js";
import { MARK } from "../message.js";
import { failure } from "./failure.js";
import type { Methods } from "./find.js";

const CHANNEL = 3;
/** Short rivers are copied many at a time, so that reading the clock does not show. */
const STONES_PER_CLOCK = 4096;
const [file = "", form, megabytes] = process.argv.splice(2);
/** What has been read from the channel. The bytes from `start` to `end` are not yet used. */
const buffer = Buffer.alloc(2 ** 16);
let start = 0;
let end = 0;
/** Arrays of 1, 2, 4 and more zeros, from which `readStones` cuts its own. */
const blanks = [[0]];

// Without /proc the parent cannot weigh us, and the heap limit does not cover typed arrays.
if (process.platform !== "linux") {
  const guard = `setInterval(() => {
    if (process.memoryUsage.rss() < ${Number(megabytes)} * 2 ** 20) return;
    require("node:fs").writeSync(2, "out of memory");
    process.kill(process.pid, "SIGKILL");
  }, 100)`;
  new Worker(guard, { eval: true });
}

const started = now();
const solution: Methods =
  form === "built" ? (await import(pathToFileURL(file).href)).solver : await loadAsSaved();
// A file as it was saved is loaded by our own code, whose time is not the solution's.
const loadMs = form === "built" ? now() - started : undefined;
pageInCompiler();
send({
  solves: solution.solve !== undefined,
  shortest: solution.findsFewestJumps === true,
  ms: loadMs,
});

let rivers: number[][] = [];
/** The first pass's arrays are made in advance, so that they are not counted in its memory. */
let first: number[][] | undefined;
while (true) {
  const [request, count] = readLine().split(" ");
  if (request === "rivers") {
    rivers = Array.from({ length: Number(count) }, readStones);
    first = rivers.map((stones) => stones.slice());
    send({ peakBytes: peak() });
    continue;
  }
  try {
    send(run(solution[request as "canCross"], Number(count) * rivers.length));
  } catch (error) {
    // `answerAll` wraps what the solution throws.
    const thrown = "thrown" in Object(error) ? Object(error).thrown : error;
    send(failure(thrown, file, (line) => (form === "built" ? "" : `line ${line}: `)));
  }
}

async function loadAsSaved(): Promise<Methods> {
  try {
    const found = await (await import("./load.js")).load(file, form === "without-examples");
    if (found) return found;
    send({
      absent:
        "canCross: it must export a solver or one function, or declare canCross or class Solution",
    });
  } catch (error) {
    send(failure(error, file, (line) => `${file}:${line}: `));
  }
  return process.exit();
}

/** tinybench times the calls, a group at a time. Their arrays are made, and answers kept, off its clock. */
function run(method: (stones: number[]) => unknown, calls: number): object {
  const watched = first;
  first = undefined;
  /** For each river, the answers that it got, encoded. */
  const heard = rivers.map((): unknown[] => []);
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
      const own = heard[done % rivers.length]!;
      done++;
      const encoded = encode(answer);
      if (own.length < 2 && !own.includes(encoded)) own.push(encoded);
    }
  }
  const iterations = Math.ceil(calls / size);
  const [task] = new Bench({ iterations, time: 0, warmup: false, throws: true, now })
    .add("calls", () => answerAll(method, group), { async: false, beforeEach, afterEach })
    .runSync();
  const ms = task?.result.state === "completed" ? task.result.totalTime : undefined;
  const changed = watched?.some((stones, river) => differ(stones, rivers[river]!));
  return { ms, peakBytes, changed, heard: heard.map(toReply) };
}

function answerAll(method: (stones: number[]) => unknown, group: unknown[]): void {
  try {
    for (let call = 0; call < group.length; call++) group[call] = method(group[call] as number[]);
  } catch (thrown) {
    // tinybench passes on only an `Error` as it is.
    throw Object.assign(new Error(), { thrown });
  }
}

function now(): number {
  return performance.now();
}

function differ(a: number[], b: number[]): boolean {
  return a.length !== b.length || b.some((at, stone) => a[stone] !== at);
}

function toReply(encoded: unknown[]): object {
  const [answer, other = null] = encoded.map(decode);
  return encoded.length > 1 ? { answer, other } : { answer };
}

/** A value that is the same for equal answers, and that a later call cannot change. */
function encode(answer: unknown): unknown {
  if (typeof answer === "boolean" || answer === undefined) return answer;
  const plain =
    Object(answer) === answer ? "crossable" in Object(answer) : typeof answer !== "bigint";
  return JSON.stringify(plain ? answer : inspect(answer).slice(0, 200));
}

function decode(answer: unknown): unknown {
  return typeof answer === "string" ? JSON.parse(answer) : answer;
}

/** On Linux `maxRSS` starts at the parent's size, which would hide a smaller peak. */
function peak(): number {
  return peakBytes(process.pid) ?? 1024 * process.resourceUsage().maxRSS;
}

function send(reply: object): void {
  const line = Buffer.from(`\n${MARK}${JSON.stringify(reply)}\n`);
  for (let sent = 0; sent < line.length; ) sent += writeSync(CHANNEL, line, sent);
}

/** Waits until the buffer holds `bytes` more. The end of the input is the end of the process. */
function need(bytes: number): void {
  while (end - start < bytes) {
    end = buffer.copy(buffer, 0, start, end);
    start = 0;
    const read = readSync(CHANNEL, buffer, end, buffer.length - end, null);
    if (read === 0) process.exit();
    end += read;
  }
}

function readLine(): string {
  let line = "";
  while (true) {
    need(1);
    const character = String.fromCharCode(buffer[start++]!);
    if (character === "\n") return line;
    line += character;
  }
}

function readNumber(): number {
  need(8);
  start += 8;
  return buffer.readDoubleLE(start - 8);
}

/** A plain array, as users have, built with no garbage that would hide the solver's peak. */
function readStones(): number[] {
  const count = readNumber();
  // `new Array(count)` would be of V8's slower kind, with holes. So a blank one is doubled until it is long
  // enough. The shorter ones are kept: a solver could reuse their memory, and its peak would not show.
  while (blanks.at(-1)!.length < count) blanks.push(blanks.at(-1)!.concat(blanks.at(-1)!));
  const positions = blanks.at(-1)!.slice(0, count);
  for (let stone = 0; stone < count; stone++) {
    const position = readNumber();
    // Stored as a float, even one small integer would turn the whole array into floats.
    if ((position | 0) === position) positions[stone] = position | 0;
    else positions[stone] = position;
  }
  return positions;
}

/** Gets a loop compiled, so that the compiler's own pages are not counted as the solver's memory. */
function pageInCompiler(): void {
  for (const until = Date.now() + 10; Date.now() < until; ) {
    for (let step = 0; step < 20_000; step++) buffer[step] = buffer[step + 9]! ^ step;
  }
}
