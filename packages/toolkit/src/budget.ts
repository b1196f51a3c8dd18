import { FrogJumpError } from "@frog-jump/core-types";

/** Hands out the typed arrays of one call, and throws `MEMORY_LIMIT` before one passes the limit. */
export class Budget {
  readonly limit: number;
  private used = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  get left(): number {
    return this.limit - this.used;
  }

  ints(length: number): Int32Array {
    this.charge(length * 4);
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
    try {
      return new Float64Array(length);
    } catch {
      throw refused(length * 8);
    }
  }

  /** A copy of `array` at twice the length, which takes its place in the budget. */
  grow(array: Int32Array): Int32Array {
    const grown = this.ints(array.length * 2);
    grown.set(array);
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
