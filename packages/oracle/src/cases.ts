import { rampTo } from "./arbitraries.js";
import type { Truth } from "./oracle.js";

/** Edge cases, and for each mistake that people make in this problem a river that exposes it. */
export const cases: readonly (readonly [why: string, stones: number[], truth?: Truth])[] = [
  ["First worked example", [0, 1, 3, 4, 5, 7, 9, 10, 12], { crossable: true, fewestJumps: 6 }],
  ["Second worked example", [0, 1, 3, 5, 6, 8, 12, 17], { crossable: true, fewestJumps: 6 }],
  ["One stone: the frog is already across", [0], { crossable: true, fewestJumps: 0 }],
  ["The first stone need not be at 0", [5, 6, 8], { crossable: true, fewestJumps: 2 }],
  ["Positions may be negative", [-3, -2, 0, 3], { crossable: true, fewestJumps: 3 }],
  [
    "Positions past 32 bits",
    [1099511627776, 1099511627777, 1099511627779, 1099511627782],
    { crossable: true, fewestJumps: 3 },
  ],
  [
    "A last stone that aliases position 3 in 32-bit arithmetic",
    [0, 1, 4294967299],
    { crossable: false, furthest: 1 },
  ],
  ["A huge gap must not size a table", [0, 1, 9007199254740991], { crossable: false, furthest: 1 }],
  [
    "The highest position that an int holds",
    [0, 1, 2 ** 31 - 1],
    { crossable: false, furthest: 1 },
  ],
  [
    "A jump that would pass what an int holds",
    [-4, -3, -1].map((at) => at + 2 ** 31),
    { crossable: true, fewestJumps: 2 },
  ],
  [
    "A span that an int cannot hold",
    [-(2 ** 31), 1 - 2 ** 31, 2 ** 31 - 1],
    { crossable: false, furthest: 1 - 2 ** 31 },
  ],
  [
    "Mistake: returning nothing when the first jump ends the river",
    [0, 1],
    { crossable: true, fewestJumps: 1 },
  ],
  ["Mistake: never slowing down", [0, 1, 3, 4], { crossable: true, fewestJumps: 3 }],
  [
    "Mistake: allowing a jump of k - 2",
    [0, 1, 3, 6, 10, 15, 18],
    { crossable: false, furthest: 15 },
  ],
  ["Mistake: assuming a stone at distance 1", [0, 3], { crossable: false, furthest: 0 }],
  [
    "Mistake: checking the first jump only when there are two stones",
    [0, 2, 3],
    { crossable: false, furthest: 0 },
  ],
  [
    "Mistake: starting as if a jump of 1 had been made, or taking the index for the jump",
    [0, 1, 2, 5],
    { crossable: false, furthest: 2 },
  ],
  [
    "Mistake: comparing neighbouring gaps only, or marking stones visited instead of (stone, jump) pairs",
    [0, 1, 2, 3, 6],
    { crossable: true, fewestJumps: 3 },
  ],
  [
    "Mistake: marking stones visited, longest jump first",
    [0, 1, 2, 3, 4, 7],
    { crossable: true, fewestJumps: 4 },
  ],
  [
    "Mistake: a memo keyed on position + jump",
    [0, 1, 3, 4, 6, 7],
    { crossable: true, fewestJumps: 5 },
  ],
  [
    "Mistake: one dead end ends the whole search",
    [0, 1, 3, 5, 6, 10],
    { crossable: true, fewestJumps: 4 },
  ],
  [
    "Mistake: giving up at the first stone that cannot be reached",
    [0, 1, 3, 6, 7, 8, 11],
    { crossable: true, fewestJumps: 5 },
  ],
  [
    "Mistake: assuming a faster arrival makes a slower one redundant",
    [0, 1, 3, 5, 6, 8, 9, 12, 14, 16, 18],
    { crossable: true, fewestJumps: 8 },
  ],
  [
    "Mistake: packing the stone index into 11 bits of the memo key",
    [...Array(2050).keys(), 2108, 2113],
    { crossable: true, fewestJumps: 65 },
  ],
  ["Mistake: recursing once per jump", rampTo(99_999), { crossable: true, fewestJumps: 99999 }],
  [
    "Mistake: adding a jump to a position so high that the sum rounds",
    [-7, -6, -4, -1, 0].map((offset) => 2 ** 53 - 1 + offset),
    { crossable: false, furthest: 2 ** 53 - 2 },
  ],
  [
    "A span too wide for a safe integer",
    [1 - 2 ** 53, 2 - 2 ** 53, 2 ** 53 - 1],
    { crossable: false, furthest: 2 - 2 ** 53 },
  ],
];
