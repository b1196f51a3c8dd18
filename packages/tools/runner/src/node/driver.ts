// Serves a JavaScript or TypeScript solution. The protocol is in ../session.ts.
import { readSync, writeSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import { peakBytes } from "../memory.js";
import { failure } from "./failure.js";
import type { Methods } from "./find.js";

const CHANNEL = 3;
/** Short rivers are copied many at a time, so that reading the clock does not show. */
const STONES_PER_CLOCK = 4096;
const [file = "", form, megabytes] = process.argv.splice(2);
const buffer = Buffer.alloc(2 ** 16);
let [start, end] = [0, 0];
const halves = [[0]];

// Without /proc the parent cannot weigh us, and the heap limit does not cover typed arrays.
if (process.platform !== "linux") {
  const guard = `setInterval(() => {
    if (process.memoryUsage.rss() < ${Number(megabytes)} * 2 ** 20) return;
    require("node:fs").writeSync(2, "out of memory");
    process.kill(process.pid, "SIGKILL");
  }, 100)`;
  new Worker(guard, { eval: true });
}

const solution: Methods =
  form === "built"
    ? (await import(pathToFileURL(file).href)).solver
    : await (await import("./load.js")).load(file).catch((error) => {
        send(failure(error, file, (line) => `${file}:${line}: `));
        process.exit();
      });
pageInCompiler();
send({ solves: solution.solve !== undefined, shortest: solution.findsFewestJumps });

let stones: number[] = [];
/** The first call's array is made in advance, so that it is not counted in that call's memory. */
let first: number[] | undefined;
while (true) {
  const [request, count] = readLine().split(" ");
  if (request === "river") {
    stones = readStones(Number(count));
    first = stones.slice();
    send({ peakBytes: peak() });
    continue;
  }
  try {
    send(run(solution[request as "canCross"], Number(count)));
  } catch (error) {
    send(failure(error, file, (line) => (form === "built" ? "" : `line ${line}: `)));
  }
}

function run(method: (stones: number[]) => unknown, calls: number): object {
  const perClock = Math.ceil(STONES_PER_CLOCK / stones.length);
  const answers = new Set<unknown>();
  const watched = first;
  let ms = 0;
  let peakBytes: number | undefined;
  for (let left = calls; left > 0; left -= perClock) {
    const batch: unknown[] = [first ?? stones.slice()];
    while (batch.length < Math.min(left, perClock)) batch.push(stones.slice());
    first = undefined;
    ms += clock(method, batch);
    // Before the answer is written out, which takes memory of its own.
    if (watched) peakBytes ??= peak();
    for (const answer of batch) if (answers.size < 2) answers.add(encode(answer));
  }
  const changed =
    watched && (watched.length !== stones.length || stones.some((at, i) => watched[i] !== at));
  const [answer, other = null] = [...answers].map(decode);
  return { ms, peakBytes, changed, answer, ...(answers.size > 1 && { other }) };
}

/** Replaces each array in `batch` with its answer, and returns the time that took. */
function clock(method: (stones: number[]) => unknown, batch: unknown[]): number {
  const started = performance.now();
  for (let call = 0; call < batch.length; call++) batch[call] = method(batch[call] as number[]);
  return performance.now() - started;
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
  const line = Buffer.from(`${JSON.stringify(reply)}\n`);
  for (let sent = 0; sent < line.length; ) sent += writeSync(CHANNEL, line, sent);
}

/** Waits until the buffer holds `bytes` more. The end of the input is the end of the process. */
function need(bytes: number): void {
  while (end - start < bytes) {
    [start, end] = [0, buffer.copy(buffer, 0, start, end)];
    const read = readSync(CHANNEL, buffer, end, buffer.length - end, null);
    if (read === 0) process.exit();
    end += read;
  }
}

function readLine(): string {
  let line = "";
  for (need(1); buffer[start++] !== 10; need(1)) line += String.fromCharCode(buffer[start - 1]!);
  return line;
}

/** A plain array, as users have, built with no garbage that would hide the solver's peak. */
function readStones(count: number): number[] {
  // `new Array(count)` would be of V8's slower kind, with holes. The halves stay alive.
  for (let half = halves.at(-1)!; half.length < count; halves.push(half)) half = half.concat(half);
  const positions = halves.at(-1)!.slice(0, count);
  for (let stone = 0; stone < count; stone++, start += 8) {
    need(8);
    const position = buffer.readDoubleLE(start);
    // Stored as a float, even one small integer would turn the whole array into floats.
    if ((position | 0) === position) positions[stone] = position | 0;
    else positions[stone] = position;
  }
  return positions;
}

/** Gets a loop compiled, so that the compiler's own pages are not counted as the solver's memory. */
function pageInCompiler(): void {
  for (const until = performance.now() + 10; performance.now() < until; ) {
    for (let step = 0; step < 20_000; step++) buffer[step] = buffer[step + 9]! ^ step;
  }
}
