// All that the page remembers. The view is a function of this.
import { parse } from "./input.js";
import type { Timings } from "./race/timings.js";

export const MODES = ["make", "step", "play", "race"] as const;

export interface State {
  /** What is in the text box, and what is wrong with it. */
  readonly text: string;
  readonly fault?: string;
  /** How many rivers that text holds. The first is shown. */
  readonly rivers?: number;
  /** The last good river; the example or family that it is; and the size for the next that is made. */
  readonly stones: number[];
  readonly source: string;
  readonly size: number;
  readonly mode: (typeof MODES)[number];
  /** The index of the stone that stepping has come to. */
  readonly step: number;
  /** The positions that the player has been on. */
  readonly path: number[];
  readonly showsHint: boolean;
  readonly timings?: Timings;
  /** True while it steps by itself, or races. */
  readonly isRunning: boolean;
}

export interface Props {
  readonly state: State;
  update(change: Partial<State>): void;
}

export const EXAMPLE = [0, 1, 3, 5, 6, 8, 12, 17];

export const INITIAL: State = { ...fresh(EXAMPLE), text: "", source: "", size: 20, mode: "make" };

function fresh(stones: number[]) {
  return {
    stones,
    step: 0,
    path: [stones[0]!],
    showsHint: false,
    timings: undefined,
    isRunning: false,
  };
}

/** A bad text leaves the river as it was. */
export function typed(state: State, text: string): Partial<State> {
  const parsed = parse(text);
  if ("fault" in parsed) return { text, fault: parsed.fault };
  const isSame = `${parsed.stones}` === `${state.stones}`;
  return {
    text,
    fault: undefined,
    rivers: parsed.rivers,
    ...(!isSame && { ...fresh(parsed.stones), source: "" }),
  };
}

export function chosen(state: State, stones: number[]): Partial<State> {
  return typed(state, stones.join(", "));
}

/** Adds a stone, or takes it away. If that gives no river, only the message changes. */
export function toggled(state: State, position: number): Partial<State> {
  const others = state.stones.filter((at) => at !== position);
  const isNew = others.length === state.stones.length;
  const change = chosen(state, isNew ? [...others, position].sort((a, b) => a - b) : others);
  return change.fault ? { fault: change.fault } : change;
}
