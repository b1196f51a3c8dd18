// All that the page remembers. The view is a function of this.
import { legalJumps } from "@frog-jump/routes";
import { parse } from "./input.js";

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
  /** The positions that the player has been on. An edit leaves them all, and only `legalPart` is shown. */
  readonly path: number[];
  /** These last until the next change: a hint, stepping by itself, and why an action did nothing. */
  readonly showsHint?: boolean;
  readonly isStepping?: boolean;
  readonly notice?: string;
}

export interface Props {
  readonly state: State;
  update(change: Partial<State>): void;
}

export const EXAMPLE = [0, 1, 3, 5, 6, 8, 12, 17];

export const INITIAL: State = { ...chosen(EXAMPLE), size: 20, mode: "make" };

/** A river with nothing done on it yet. */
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
    path: [stones[0]!],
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

/** The longest start of `path` that is a game on these stones. */
export function legalPart(stones: number[], path: number[]): number[] {
  const legal = [stones[0]!];
  for (const at of path[0] === stones[0] ? path.slice(1) : []) {
    const position = legal.at(-1)!;
    const jump = position - (legal.at(-2) ?? position);
    if (!legalJumps(stones, { position, jump }).some((next) => position + next === at)) break;
    legal.push(at);
  }
  return legal;
}
