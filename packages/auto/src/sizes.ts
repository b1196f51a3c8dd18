// The sizes at which auto changes its method. They stand apart so that the bundler inlines them.

/** A river of up to this many stones is tiny: it is not worth a probe, or compiling WebAssembly. */
export const TINY = 100;
/** The word sweep has room for this many stones. */
export const SHORT = 4096;
/** With fewer positions than this for each stone, tiles beat the word sweep, unless it is tiny. */
export const THIN = 3;
/** With this many positions for each stone, a block has too few stones to be worth a tile. */
export const SPARSE = 24;

/** Steps from the far bank that are tried before the word sweep. They find a hopeless ending. */
export const FEW_STEPS = 4;
/** The work, for each stone, that the lists may do on a sparse river before they give up. */
export const LIST_WORK = 8;

/** The word sweep gives up on speeds further apart than this, which would keep its window moving. */
export const WIDEST_SPREAD = 27;
/** It also gives up on a jump over this many stones, since it takes a step for each. */
export const MOST_PASSED = 64;
/** What it uses of the arrays that it keeps. */
export const BYTES_PER_STONE = 8;
/** Longer than any river that it takes. */
export const OUT_OF_REACH = 1 << 29;
