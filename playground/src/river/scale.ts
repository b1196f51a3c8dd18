// Where positions lie in the picture. Narrow gaps are to scale. A wider one grows only by its
// logarithm, so that a river of any span can be scrolled.
import { seek } from "@frog-jump/toolkit";

export const TO_SCALE = 8;
const MARGIN = 30;
/** The water after the last stone, in positions, where another can be put. */
const BEYOND = 2;
/** The pixels for one position: at least, for water; at least, for a stone, which a finger must hit; and at most. */
const NARROWEST = { water: 16, stone: 28 };
const WIDEST = 64;
/** The pixels for one digit of a label. */
const DIGIT = 8;

export interface Scale {
  readonly width: number;
  /** The stones, and then the end of the water; and where each of them is. */
  readonly marks: number[];
  readonly xs: number[];
  /** The pixels for the position of a stone. */
  readonly unit: number;
}

/** It fills the `room`, unless that would crowd the stones. */
export function scaleOf(stones: number[], room: number): Scale {
  const marks = [...stones, stones.at(-1)! + BEYOND];
  const units = stones.map((at, stone) => {
    const gap = marks[stone + 1]! - at;
    return Math.min(gap, TO_SCALE) + Math.log2(Math.max(gap / TO_SCALE, 1)) / 2;
  });
  const label = (at: number) => DIGIT * (`${at}`.length + 1);
  const left = Math.max(MARGIN, label(marks[0]!) / 2);
  const free = room - left - MARGIN / 2;
  const total = units.reduce((a, b) => a + b);
  const unit = Math.min(Math.max(free / total, NARROWEST.stone), WIDEST);
  const leftForWater = (free - unit * stones.length) / (total - stones.length);
  const water = Math.min(Math.max(leftForWater, NARROWEST.water), unit);
  const xs = [left];
  for (const [stone, own] of units.entries()) {
    const step = unit + (own - 1) * water;
    xs.push(xs[stone]! + Math.max(step, label(marks[stone]!), label(marks[stone + 1]!)));
  }
  return { width: Math.max(Math.floor(xs.at(-1)! + MARGIN / 2), room), marks, xs, unit };
}

export function xOf({ marks, xs }: Scale, position: number): number {
  return interpolate(marks, xs, position);
}

export function positionAt({ marks, xs }: Scale, x: number): number {
  return Math.round(interpolate(xs, marks, x));
}

/** Along straight lines between points. The last line goes on. */
function interpolate(from: number[], to: number[], value: number): number {
  const end = seek(from, value, 1, from.length - 1);
  const share = (value - from[end - 1]!) / (from[end]! - from[end - 1]!);
  return to[end - 1]! + share * (to[end]! - to[end - 1]!);
}
