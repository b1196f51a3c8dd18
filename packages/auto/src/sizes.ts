// The sizes at which auto changes its method. They stand apart so that the bundler inlines them.

/** A river of up to this many stones is tiny: it is not worth a probe, or compiling the tiles. */
export const TINY = 100;
/** The word sweep has room for this many stones. */
export const SHORT = 4096;
/** Up to this many, speeds seldom spread beyond its window, even on dense ground. */
export const ANY_GROUND = 300;
/** On more, it is tried only with this many positions for each stone. */
export const THIN = 3;
/** With this many positions for each stone, a block has too few stones to be worth a tile. */
export const SPARSE = 24;

/** Steps from the far bank that are tried before the word sweep. They find a hopeless ending. */
export const FEW_STEPS = 4;
/** The work, for each stone, that the lists may do on a sparse river before they give up. */
export const LIST_WORK = 8;
/** Compiling the word sweep takes about as long as it then saves on this many stones. */
export const WARM_UP = 20_000;

// ../assembly/words.ts has the next five too.
export const GAVE_UP = -1;
/** Where the words and the bases start, in the word sweep's memory. */
export const WORDS = 4108;
export const BASES = 8216;
/** It gives up on speeds further apart than this, which would keep its window moving. */
export const WIDEST_SPREAD = 28;
/** It also gives up on a jump over this many stones, since it takes a step for each. */
export const MOST_PASSED = 64;

/** What it uses of the memory that it keeps. */
export const BYTES_PER_STONE = 8;
/** Longer than any river that it takes. */
export const OUT_OF_REACH = 1 << 29;
