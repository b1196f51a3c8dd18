// A state is four words in a room's `words`, and is known by the offset of the first. These names stand
// apart so that the bundler inlines them. `state | FIELD` is `state + FIELD`, with no check for overflow.
//
// To get fresh memory takes longer than to fill it. So a state goes through three stages, and the
// fields of each are written over those of the one before. Only its stone stays.
export const STONE = 3;
export const STATE = 4;

// Listed: it waits in the list of its stone.
/** Its jump, less the jump that the frog started with. So it is small, however long that is. */
export const GAIN = 0;
/** The next state in that list. */
export const NEXT = 1;
/** In a search: the state that the frog came from. */
export const PARENT = 2;

// Linked: the states that it gets to by slowing down, by keeping its speed and by speeding up.
export const SLOWER = 0;
export const SAME = 1;
export const FASTER = 2;

// Valued: a question's answer for it, as an integer or as a float of two words, at `floatOf(state)`.
export const VALUE = 0;
/** On a shortest route: the state to go to. */
export const BEST = 1;

/** No state: where a jump into the water leads, and what ends a list. */
export const WATER = 0;
/** Where every state on the last stone leads. */
export const BANK = 4;
/** The frog itself. The other states come after it. */
export const START = 8;

/** A loop takes about this many stones or states between two ticks. A tick in each turn would slow it by a fifth. */
export const SLICE = 4096;

export function floatOf(state: number): number {
  return state >> 1;
}
