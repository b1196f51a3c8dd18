// A state is eight words in a room's `words`, and is known by the offset of the first. These stand
// apart so that the bundler inlines them. `state | FIELD` is `state + FIELD`, with no check for overflow.

/** The states that it gets to by slowing down, by keeping its speed and by speeding up. */
export const SLOWER = 0;
export const SAME = 1;
export const FASTER = 2;
/** Its stone, and the next state on that stone. */
export const STONE = 3;
export const NEXT = 4;
/** Its jump, less the jump that the frog started with. So it is small, however long that is. */
export const GAIN = 5;
/** Two words for a question to work with: an integer here, or a float at `floatOf(state)`. */
export const VALUE = 6;
export const STATE = 8;

/** No state: where a jump into the water leads, and what ends a list. */
export const WATER = 0;
/** Where every state on the last stone leads. */
export const BANK = 8;
/** The frog itself. The other states come after it. */
export const START = 16;

export function floatOf(state: number): number {
  return (state + VALUE) >> 1;
}
