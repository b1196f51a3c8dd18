import { firstBadBoxed, isBoxed } from "./boxed.js";
import type { SolveOptions, Stones } from "./contract.js";
import { FrogJumpError } from "./error.js";

export const MAX_STONES = 10_000_000;
const DEFAULT_MEMORY_BYTES = 2 ** 30;

/** How the engine holds an array's numbers. Those that are boxed must be `unboxed` to be read: see boxed.ts. */
export type Storage = "plain" | "boxed";

/** Throws for the first fault in `stones`, in one pass, which also shows how they are held. */
export function validateStones(stones: Stones): Storage {
  if (!Array.isArray(stones) && !(ArrayBuffer.isView(stones) && "length" in stones)) {
    const message = `The stones are ${show(stones)}: pass an array or a typed array of positions.`;
    throw new FrogJumpError("NOT_AN_ARRAY", message);
  }
  const count = stones.length;
  if (count === 0) {
    throw new FrogJumpError("EMPTY", "There are no stones: pass at least the one to start on.");
  }
  if (count > MAX_STONES) {
    const message = `There are ${count} stones: pass at most ${MAX_STONES}.`;
    throw new FrogJumpError("TOO_MANY_STONES", message);
  }
  const boxed = isBoxed(stones);
  const bad = boxed ? firstBadBoxed(stones) : firstBad(stones);
  if (bad < count) throw badStone(stones, bad);
  return boxed ? "boxed" : "plain";
}

function firstBad(stones: Stones): number {
  if (!Number.isSafeInteger(stones[0])) return 0;
  const sound = wholeAndAscending(stones);
  // Whole numbers that ascend from a safe one to a safe one are all safe.
  let stone = Number.isSafeInteger(stones[sound - 1]) ? sound : 1;
  for (; stone < stones.length; stone++) {
    const position = stones[stone]!;
    if (!Number.isSafeInteger(position) || position <= stones[stone - 1]!) break;
  }
  return stone;
}

/** How many of the first stones are known to be whole and to ascend. To check four at a time is twice as fast as one. */
function wholeAndAscending(stones: Stones): number {
  const last = stones.length - 4;
  let stone = 1;
  for (; stone <= last; stone += 4) {
    const a = stones[stone];
    const b = stones[stone + 1];
    const c = stones[stone + 2];
    const d = stones[stone + 3];
    if (
      typeof a !== "number" ||
      typeof b !== "number" ||
      typeof c !== "number" ||
      typeof d !== "number"
    )
      break;
    if (!(stones[stone - 1]! < a && a < b && b < c && c < d)) break;
    if (Math.floor(a) !== a || Math.floor(b) !== b || Math.floor(c) !== c || Math.floor(d) !== d)
      break;
  }
  return stone;
}

/** The checked value of `maxMemoryBytes`, or its default. */
export function memoryLimit(options?: SolveOptions): number {
  return positive("maxMemoryBytes", options?.maxMemoryBytes, DEFAULT_MEMORY_BYTES);
}

/** The checked value of `timeoutMs`, or its default. */
export function timeLimit(options?: SolveOptions): number {
  return positive("timeoutMs", options?.timeoutMs, Infinity);
}

/** For a call that always starts on the first stone. To pass over a frog in its options would be a wrong answer. */
export function refuseFrom(options?: SolveOptions & { from?: unknown; position?: unknown }): void {
  if (options?.from === undefined && options?.position === undefined) return;
  const message =
    "This call always starts on the first stone: to start elsewhere, call canCross(stones, { from }) or shortestRoute(stones, { from }) of @frog-jump/routes.";
  throw new FrogJumpError("INVALID_OPTION", message);
}

function positive(name: keyof SolveOptions, value: unknown, fallback: number): number {
  if (value === undefined) return fallback;
  if (typeof value === "number" && value > 0) return value;
  const message = `${name} is ${show(value)}: pass a positive number, or leave it out.`;
  throw new FrogJumpError("INVALID_OPTION", message);
}

function badStone(stones: Stones, index: number): FrogJumpError {
  // Not by index, which could box them: see boxed.ts.
  const previous = Reflect.get(stones, index - 1);
  const position = Reflect.get(stones, index);
  const subject = `stones[${index}] is ${show(position)}`;
  if (!Number.isSafeInteger(position)) {
    const message = `${subject}: use a whole number from -(2^53 - 1) to 2^53 - 1.`;
    return new FrogJumpError("NOT_AN_INTEGER", message, index);
  }
  if (position === previous) {
    return new FrogJumpError("DUPLICATE", `${subject}, as is the one before: remove one.`, index);
  }
  const message = `${subject}, below the ${previous} before it: sort the stones in ascending order.`;
  return new FrogJumpError("NOT_ASCENDING", message, index);
}

/** Describes any value briefly, without calling its own `toString`. */
function show(value: unknown): string {
  if (typeof value === "string") return `the string ${JSON.stringify(value.slice(0, 40))}`;
  if (typeof value === "bigint") return `the bigint ${value}n`;
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}
