import { COLOURS } from "@frog-jump/explain";

export const WIDTH = 960;
/** A longer river is drawn in bins. */
export const MOST_STONES = 300;
export const COLUMNS = 120;
export const ROWS = 40;
/** On a longer route, each arc stands for several jumps. */
export const MOST_ARCS = 300;
export const { stone: STONE, faint: FAINT, route: ROUTE, state: STATE, stop: STOP } = COLOURS;

/** The positions that the picture covers, and which of its bins a position is in. */
export interface Span {
  readonly first: number;
  readonly last: number;
  readonly bin: number | undefined;
}
