// The state as the address's fragment, such as `0,1,3&tab=play&path=0,1`, and back.
import { legalPart } from "./game.js";
import { parse } from "./input.js";
import { RANDOM, riverOf, SIZES } from "./sources.js";
import { INITIAL, isPlain, isSame, MODES, type State, typed } from "./state.js";

/** A longer text was pasted, so it is safe elsewhere, and might not fit in an address. */
const LONGEST_TEXT = 100_000;

export function fragmentOf(state: State): string {
  const { stones, mode, step, game, text, source, size } = state;
  const hasGame = game !== undefined && game.path.length > 1;
  const keepsText = !isPlain(state) && text.length <= LONGEST_TEXT;
  return [
    `${stones}`,
    mode !== INITIAL.mode && `tab=${mode}`,
    step > 0 && `step=${step}`,
    hasGame && `path=${game.path}`,
    hasGame && !isSame(game.stones, stones) && `on=${game.stones}`,
    source && new URLSearchParams({ example: source }),
    size !== INITIAL.size && `size=${size}`,
    keepsText && new URLSearchParams({ text }),
  ]
    .filter(Boolean)
    .join("&");
}

/** Anyone can write an address, so whatever does not fit its river is left out. */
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
    game: gameIn(given, state.stones),
    source: sourceIn(given, state.stones),
    size: SIZES.find((size) => `${size}` === given.get("size")) ?? INITIAL.size,
  };
}

/** A game is on the river that is shown, unless `on` gives another. */
function gameIn(given: URLSearchParams, shown: number[]): State["game"] {
  const path = given.get("path");
  const on = given.get("on");
  const river = on === null ? { stones: shown } : parse(`[${on}]`);
  if (path === null || "fault" in river) return undefined;
  return { stones: river.stones, path: legalPart(river.stones, path.split(",").map(Number)) };
}

function sourceIn(given: URLSearchParams, stones: number[]): string {
  const source = given.get("example") ?? "";
  const size = SIZES.find((size) => size === stones.length) ?? INITIAL.size;
  return source === RANDOM || isSame(riverOf(source, size) ?? [], stones) ? source : "";
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
