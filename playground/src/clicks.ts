// Editing a river in its picture. Every click can be taken back.
import { type Click, type State, typed } from "./state.js";

/** Removes the stone at this position, or adds one. If it cannot, the state has a `notice` that says why. */
export function clicked(state: State, position: number): State {
  const { stones, text, rivers } = state;
  const refused = (notice: string) => ({ ...state, notice });
  if (rivers > 1)
    return refused("Leave one river in the text first: a click would drop the others.");
  const positions = stones.includes(position)
    ? stones.filter((at) => at !== position)
    : [...stones, position].sort((a, b) => a - b);
  if (positions.length === 0) return refused("The frog needs a stone to sit on.");
  const edited = typed(state, positions.join(", "));
  if (edited.fault) return refused(`That stone was not added. ${edited.fault}`);
  return {
    ...edited,
    clicks: [...clicksOf(state), { position, before: text, after: edited.text }],
  };
}

/** As before the last click. It is the same state if there is none to take back. */
export function unclicked(state: State): State {
  const clicks = clicksOf(state);
  const last = clicks.at(-1);
  return last ? { ...typed(state, last.before), clicks: clicks.slice(0, -1) } : state;
}

/** Where stones have been clicked away. The picture keeps their places, so that they can be clicked back. */
export function ghostsOf(state: State): number[] {
  const positions = new Set(clicksOf(state).map(({ position }) => position));
  return [...positions].filter((at) => !state.stones.includes(at));
}

/** The clicks that led to the text in the box. */
export function clicksOf({ clicks, text }: State): Click[] {
  return clicks.at(-1)?.after === text ? clicks : [];
}
