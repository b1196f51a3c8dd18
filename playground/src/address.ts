// The state as the address's fragment, such as `0,1,3&tab=play&path=0,1`, and back.
import { INITIAL, legalPart, MODES, type State, typed } from "./state.js";

/** A longer text was pasted, so it is safe elsewhere, and might not fit in an address. */
const LONGEST_TEXT = 100_000;

export function fragmentOf({ stones, mode, step, path, text, fault, rivers = 1 }: State): string {
  const keepsText = (fault !== undefined || rivers > 1) && text.length <= LONGEST_TEXT;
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

/** Anyone can write an address, so what does not fit its river is left out. */
export function stateAt(fragment: string): State {
  const [river = "", ...rest] = fragment.split("&");
  const given = new URLSearchParams(rest.join("&"));
  const linked = river ? typed(INITIAL, decoded(river)) : INITIAL;
  const isPlain = !linked.fault && linked.rivers === 1;
  const tidied = isPlain ? { ...linked, text: linked.stones.join(", ") } : linked;
  const text = given.get("text");
  const state = text === null ? tidied : typed(linked, text);
  const step = Number(given.get("step"));
  return {
    ...state,
    mode: MODES.find((mode) => mode === given.get("tab")) ?? INITIAL.mode,
    step: step in state.stones ? step : 0,
    path: legalPart(state.stones, given.get("path")?.split(",").map(Number) ?? []),
  };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
