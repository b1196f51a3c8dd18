import { FrogJumpError } from "@frog-jump/core-types";
import { isWorthPooling, pooledFloats, pooledInts } from "./pool.js";

/** The language's own types leave it out, though every runtime has it. */
declare const performance: { now(): number };

/** Steps between two readings of the clock, each of which costs about ten. */
const STEPS_PER_READING = 4096;
/** The words that `grow` copies between two readings. */
const COPY = 2 ** 22;

export function now(): number {
  return performance.now();
}

/**
 * The memory and the time of one call. It hands out typed arrays, and throws `MEMORY_LIMIT` before
 * one passes the limit. It counts steps, and throws `TIME_LIMIT` soon after the deadline.
 */
export class Budget {
  readonly limit: number;
  /** If set, a small array may be part of a buffer that others share. */
  pooled = false;
  private used = 0;
  private readonly timeoutMs: number;
  private readonly start: number;
  private stepsLeft = STEPS_PER_READING;

  constructor(limit: number, timeoutMs = Infinity, start = 0) {
    this.limit = limit;
    this.timeoutMs = timeoutMs;
    this.start = start;
  }

  /** Counts steps, each about the work for one state. Every long loop must call it. */
  tick(steps = 1): void {
    this.stepsLeft = (this.stepsLeft - steps) | 0;
    if (this.stepsLeft < 0) this.readClock();
  }

  /** For a loop that does about one step in each turn. It is cheaper than a `tick` in each. */
  tickAt(turn: number): void {
    if ((turn & 1023) === 1023) this.tick(1024);
  }

  private readClock(): void {
    this.stepsLeft = STEPS_PER_READING;
    if (this.timeoutMs === Infinity || now() - this.start < this.timeoutMs) return;
    const message = `This river needs more than the ${this.timeoutMs} ms that it was given: raise timeoutMs or try another strategy.`;
    throw new FrogJumpError("TIME_LIMIT", message);
  }

  get left(): number {
    return this.limit - this.used;
  }

  ints(length: number): Int32Array {
    this.charge(length * 4);
    if (this.pooled && isWorthPooling(length * 4)) return pooledInts(length);
    // Offsets into these arrays are stored in them, so they must fit in 31 bits.
    if (length >= 2 ** 31) throw refused(length * 4);
    try {
      return new Int32Array(length);
    } catch {
      throw refused(length * 4);
    }
  }

  floats(length: number): Float64Array {
    this.charge(length * 8);
    if (this.pooled && isWorthPooling(length * 8)) return pooledFloats(length);
    try {
      return new Float64Array(length);
    } catch {
      throw refused(length * 8);
    }
  }

  /** A copy of `array` at twice the length, which takes its place in the budget. */
  grow(array: Int32Array): Int32Array {
    const grown = this.ints(array.length * 2);
    for (let from = 0; from < array.length; from += COPY) {
      if (from > 0) this.readClock();
      grown.set(array.length > COPY ? array.subarray(from, from + COPY) : array, from);
    }
    this.release(array);
    return grown;
  }

  release(array: Int32Array): void {
    this.used -= array.byteLength;
  }

  releaseAll(): void {
    this.used = 0;
  }

  /** Counts memory that is not one of these arrays. A negative amount gives it back. */
  charge(bytes: number): void {
    this.used += bytes;
    if (this.used <= this.limit) return;
    throw new FrogJumpError(
      "MEMORY_LIMIT",
      `This river needs at least ${this.used} bytes of working memory and the limit is ${this.limit}: raise maxMemoryBytes or try another strategy.`,
    );
  }
}

function refused(bytes: number): FrogJumpError {
  const message = `The engine refused to allocate ${bytes} bytes: free some memory or try another strategy.`;
  return new FrogJumpError("MEMORY_LIMIT", message);
}
