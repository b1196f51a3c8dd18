import type { River } from "./river.js";

/**
 * Takes a river in order. All that it knows of the ground behind it is the frogs in flight: the
 * states that a jump from there leads to. A distance is measured from the first stone.
 *
 * *Work* measures progress, and *words* measure memory. They meet in one place: while a sweep
 * records, each unit of work adds one word to its history.
 */
export interface Pass {
  /** No frog is in flight to any distance below this. Infinity if none is left. */
  readonly front: number;
  /** Once no frog is left, the distance to the furthest stone reached. */
  readonly furthest: number;
  /** Puts a frog in flight. A sweep starts with none. */
  add(distance: number, jump: number): void;
  /** Does about `quota` of work, while `front` is at most `until`. If that is finite, returns the work. */
  advance(quota: number, until: number): number;
}

/** A pass that can also say how the frogs came, and go back. */
export interface Sweep extends Pass {
  /** Keeps a history from here on, with room at first for that of so much work. */
  record(work: number): void;
  /** The longest jump in `min..max` that lands at `distance`, if any. Drops the history after it. */
  jumpTo(distance: number, min: number, max: number): number | undefined;
  /** Copies the frogs in flight, and drops the history. */
  save(): Checkpoint;
}

/** It can be restored or released, once. */
export interface Checkpoint {
  readonly front: number;
  /** The memory that it holds. */
  readonly words: number;
  /** The sweep that saved it, as it was then. It may lack frogs with jumps outside this range. */
  restore(slowest: number, fastest: number): Sweep;
  release(): void;
}

/** What the frogs in flight amount to. */
export interface Flight {
  readonly states: number;
  /** The pairs of a block of 32 positions and a band of 32 jumps that hold them. */
  readonly tiles: number;
  /** The stones from the first of them to the last. */
  readonly stones: number;
  /** The work of sweeping each of them once. */
  readonly work: number;
}

/**
 * A sweep that can hand its frogs to one of the other kind. Neither kind can `add` frogs in just any
 * order, so each must `drain` in the order that the other takes:
 *
 * - Tiles take the stones in ascending order, so lists give the first stone first.
 * - Lists take each stone's frogs from the fastest to the slowest, so tiles give the fastest first.
 */
export interface RelayPass extends Pass {
  /** A sweep that pays for each frog stops early, once over `mostFrogs` are in flight. */
  advance(quota: number, until: number, mostFrogs?: number): number;
  flight(): Flight;
  /** Removes every frog in flight, in the order above, and drops the history. */
  drain(visit: (distance: number, jump: number) => void): void;
}

export type RelaySweep = RelayPass & Sweep;

/** Lends `use` a new sweep. It may give up with undefined, as it would with `MEMORY_LIMIT`. */
export type Engine<S = Sweep> = <T>(river: River, use: (sweep: S) => T) => T | undefined;
