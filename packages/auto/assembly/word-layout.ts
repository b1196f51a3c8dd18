// What both forms of the word sweep go by. This file is compiled as AssemblyScript and as TypeScript.

/** What it returns in place of a stone. */
export const GAVE_UP = -1;
/** It gives up on speeds further apart than this, which would keep its window moving. */
export const WIDEST_SPREAD = 28;
/** It also gives up on a jump over this many stones, since it takes a step for each. */
export const MOST_PASSED = 64;

/** The stones that it sweeps at a time. */
export const STRETCH = 4096;
/** It holds those, the stones that a jump from them can land on, and a group that shows if one goes further. */
export const HELD = STRETCH + MOST_PASSED + 4;
/** Those must span less than this. */
export const OUT_OF_REACH = 1 << 29;
/** Bytes that a call is charged for each stone of a stretch: a position and a word. */
export const BYTES_PER_STONE = 8;

/**
 * The sweep's memory is three arrays of 32-bit numbers, one after another: each stone's position, each
 * stone's word, and each group's base. These are the indexes at which the second and the third start.
 * Each has room for the two groups past the last stone that the sweep looks at.
 */
export const WORDS = HELD + 8;
export const BASES = 2 * WORDS;
export const MEMORY_LENGTH = BASES + (WORDS >> 2);
