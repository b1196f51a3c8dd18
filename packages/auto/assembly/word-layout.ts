// What both forms of the word sweep go by. This file is compiled as AssemblyScript and as TypeScript.

/**
 * The sweep's memory is three arrays of 32-bit numbers, one after another: each stone's position, each
 * stone's word, and each group's base. These are the indexes at which the second and the third start.
 * Each has room for 4,096 stones, and for the few past the last that the sweep looks at.
 */
export const WORDS = 4108;
export const BASES = 2 * WORDS;

/** What it returns in place of a stone. */
export const GAVE_UP = -1;
/** It gives up on speeds further apart than this, which would keep its window moving. */
export const WIDEST_SPREAD = 28;
/** It also gives up on a jump over this many stones, since it takes a step for each. */
export const MOST_PASSED = 64;
