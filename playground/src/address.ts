// The state as the address's fragment, such as `0,1,3&tab=play&path=0,1`, and back.
import { INITIAL, isPlain, MODES, type State, typed } from "./state.js";

/** A longer text was pasted, so it is safe elsewhere, and might not fit in an address. */
const LONGEST_TEXT = 100_000;

export function fragmentOf(state: State): string {
  const { stones, mode, step, path, text } = state;
  const keepsText = !isPlain(state) && text.length <= LONGEST_TEXT;
  return [
    `${stones}`,
    mode !== INITIAL.mode && `tab=${mode}`,
    step > 0 && `step=${step}`,
    path.length > 1 && `path=${path}`,
    keepsText && new URLSearchParams({ text }),
  ]
    .filter(Boolean)
    .join("&");
}

/** Anyone can write an address, so a step that does not fit its river is left out. */
export function stateAt(fragment: string): State {
  const [river = "", ...rest] = fragment.split("&");
  const given = new URLSearchParams(rest.join("&"));
  const linked = river ? typed(INITIAL, decoded(river)) : INITIAL;
  const tidied = isPlain(linked) ? { ...linked, text: linked.stones.join(", ") } : linked;
  const text = given.get("text");
  const state = text === null ? tidied : typed(linked, text);
  const step = Number(given.get("step"));
  return {
    ...state,
    mode: MODES.find((mode) => mode === given.get("tab")) ?? INITIAL.mode,
    step: step in state.stones ? step : 0,
    path: given.get("path")?.split(",").map(Number).filter(Number.isSafeInteger) ?? [],
  };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
