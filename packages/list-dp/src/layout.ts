// Each stone has a linked list of the jumps that land on it, ascending. A node is an even offset
// into one array of words. These numbers stand apart so that the bundler inlines them.

export const JUMP = 0;
/** The next node of its list, or the next free one. */
export const NEXT = 1;
export const SIZE = 2;
/** It ends every list. */
export const NONE = 0;

/** The words that a list takes in a log, besides its jumps. */
export const ENTRY_OVERHEAD = 2;
/** Longer than any jump. */
export const OUT_OF_REACH = 1 << 29;
