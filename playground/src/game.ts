// A game belongs to the river that it was played on. It is kept until the player moves on another.
import { type State as Frog, legalJumps } from "@frog-jump/routes";
import { isSame, type State } from "./state.js";

/** The positions that the player has been on, in the river that is shown. */
export function pathOf({ game, stones }: State): number[] {
  return game && isSame(game.stones, stones) ? game.path : [stones[0]!];
}

/** Where the frog is at the end of this path, and the jump that took it there. */
export function frogAfter(path: number[]): Frog {
  const position = path.at(-1)!;
  return { position, jump: position - (path.at(-2) ?? position) };
}

/** The positions that the frog can jump to, from the end of this path. */
export function landingsOf(stones: number[], path: number[]): number[] {
  const frog = frogAfter(path);
  return legalJumps(stones, frog).map((next) => frog.position + next);
}

export function jumped(state: State, to: number): State {
  const { stones } = state;
  const path = pathOf(state);
  if (!landingsOf(stones, path).includes(to)) return state;
  return { ...state, game: { stones, path: [...path, to] } };
}

/** With so many jumps taken back. If none has been made here, another river's game stays as it is. */
export function rewound(state: State, jumps: number): State {
  const path = pathOf(state);
  if (path.length === 1) return state;
  const kept = path.slice(0, Math.max(path.length - jumps, 1));
  return { ...state, game: { stones: state.stones, path: kept } };
}

/** The longest start of `path` that is a game on these stones. */
export function legalPart(stones: number[], path: number[]): number[] {
  const legal = [stones[0]!];
  for (const at of path[0] === stones[0] ? path.slice(1) : []) {
    if (!landingsOf(stones, legal).includes(at)) break;
    legal.push(at);
  }
  return legal;
}
