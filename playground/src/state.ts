// All that the page remembers. The view is a function of this.
import { parse } from "./input.js";
import { EXAMPLE } from "./sources.js";

export const MODES = ["make", "step", "play", "race"] as const;

export interface State {
  /** What is in the text box, and what is wrong with it. */
  readonly text: string;
  readonly fault?: string;
  /** How many rivers that text holds. The first is shown. */
  readonly rivers: number;
  /** What the command would warn of in that text. */
  readonly notes: string[];
  /** The river that is shown; the example or family that it is; and the size for the next that is made. */
  readonly stones: number[];
  readonly source: string;
  readonly size: number;
  readonly mode: (typeof MODES)[number];
  /** The index of the stone that stepping has come to. */
  readonly step: number;
  /** The latest game, and the river that it was played on, which may not be the one that is shown. */
  readonly game?: { readonly stones: number[]; readonly path: number[] };
  /** The latest clicks in the picture, oldest first. */
  readonly clicks: Click[];
  /** These last until the next change: a hint, stepping by itself, and why an action did nothing. */
  readonly showsHint?: boolean;
  readonly isStepping?: boolean;
  readonly notice?: string;
}

/** A click on a position, with the text in the box before and after it. */
export interface Click {
  readonly position: number;
  readonly before: string;
  readonly after: string;
}

export interface Props {
  readonly state: State;
  update(change: Partial<State> | ((state: State) => State)): void;
}

export const INITIAL: State = { ...chosen(EXAMPLE), size: 20, mode: "make" };

/** A river that the page puts in the box. */
export function chosen(stones: number[], source = "") {
  const text = stones.join(", ");
  return {
    text,
    fault: undefined,
    rivers: 1,
    notes: [],
    stones,
    source,
    step: 0,
    clicks: [],
  };
}

/** A bad text leaves the river as it was. */
export function typed(state: State, text: string): State {
  const parsed = parse(text);
  if ("fault" in parsed) return { ...state, text, fault: parsed.fault, rivers: 1, notes: [] };
  const { stones, rivers, notes } = parsed;
  const edited = !isSame(stones, state.stones) && { stones, source: "", step: 0 };
  return { ...state, ...edited, text, fault: undefined, rivers, notes };
}

/** False if the text has more in it that matters than the river that is shown. */
export function isPlain({ fault, rivers, notes }: State): boolean {
  return fault === undefined && rivers === 1 && notes.length === 0;
}

export function isSame(a: number[], b: number[]): boolean {
  return `${a}` === `${b}`;
}
