// What counting in bigints costs.

/** The size of the largest count so far. To compare with a bound is far quicker than to measure each. */
export class Digits {
  bytes = 8;
  private bound = 1n << 64n;

  allowFor(count: bigint): void {
    if (count < this.bound) return;
    this.bound <<= 64n;
    this.bytes += 8;
  }
}
