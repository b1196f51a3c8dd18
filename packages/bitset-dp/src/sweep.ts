/** What both engines do. A distance is measured from the first stone. */
export interface Sweep {
  /** The distance at which the next block starts, or Infinity if no frog is left. */
  readonly front: number;
  /** Once no frog is left, the distance to the furthest stone reached. */
  readonly furthest: number;
  /** Sweeps until no frog is left. */
  finish(): void;
  /** Saves a checkpoint, then sweeps about `words` of history, which it keeps if `record`. */
  stretch(words: number, record: boolean): Stretch;
  /** The longest jump in `min..max` that lands at `distance`. Drops the history after it. */
  jumpTo(distance: number, min: number, max: number): number;
}

export interface Stretch {
  /** The distance at which it starts. */
  readonly front: number;
  /** The size of its checkpoint, in words. */
  readonly saved: number;
  /**
   * Sweeps it again as far as `until`, for a new history, with only the frogs that enter it in
   * these bands. Stretches are replayed from the last to the first, once each.
   */
  replay(until: number, lowBand: number, highBand: number): void;
}
