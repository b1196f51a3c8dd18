// Each fault, with the start of the name of the check that must catch it.
import { FrogJumpError, memoryLimit, validateStones } from "@frog-jump/core-types";

const onPath = (change) => ({
  report: (outcome, stones) =>
    outcome.crossable ? { ...outcome, path: change(outcome.path, stones) } : outcome,
});
const refuseIf = (hopeless) => ({
  report: (outcome, stones, seen) =>
    hopeless(stones, seen) ? { crossable: false, furthest: stones[0] } : outcome,
});
const recurse = (depth) => (depth === 0 ? 0 : 1 + recurse(depth - 1));
const remember = (solve, known) => (stones, options) => {
  if (!known.has(stones)) known.set(stones, solve(stones, options));
  return known.get(stones);
};

const orders = {
  "long jumps first": { depthFirst: true },
  "short jumps first": { depthFirst: true, jumps: ({ jump }) => [jump + 1, jump, jump - 1] },
};
const inBothOrders = (name, check, key) =>
  Object.entries(orders).map(([order, how]) => [`${name}, ${order}`, check, { ...how, key }]);

export const faults = [
  ["never slows down", "Mistake: never slowing", { jumps: ({ jump }) => [jump, jump + 1] }],
  [
    "allows k - 2",
    "Mistake: allowing",
    { jumps: ({ jump }) => [jump - 2, jump - 1, jump, jump + 1] },
  ],
  [
    "returns undefined on [0,1]",
    "Mistake: returning nothing",
    { answer: ({ crossable }, stones) => (`${stones}` === "0,1" ? undefined : crossable) },
  ],
  ...[100, 1000, 1024].flatMap((factor) =>
    inBothOrders(
      `keys on stone * ${factor} + jump`,
      "fragile rivers,",
      (stone, jump) => stone * factor + jump,
    ),
  ),
  ...inBothOrders("keys on joined digits", "fragile rivers,", (stone, jump) => `${stone}${jump}`),
  ...Object.entries({
    "stone * 10 + jump": (stone, jump) => stone * 10 + jump,
    "stone * jump": (stone, jump) => stone * jump,
    "position ^ jump << 4": (stone, jump, stones) => stones[stone] ^ (jump << 4),
    "stone + jump * 100": (stone, jump) => stone + jump * 100,
    "stone in 8 bits": (stone, jump) => stone | (jump << 8),
    "jump joined to position": (stone, jump, stones) => `${jump}${stones[stone]}`,
  }).flatMap(([name, key]) => inBothOrders(`keys on ${name}`, "fragile rivers,", key)),
  [
    "wants 4 MiB for any river",
    "a small river fits",
    {
      limit(options) {
        if (memoryLimit(options) < 2 ** 22) throw new FrogJumpError("MEMORY_LIMIT", "Too low.");
        return memoryLimit(options);
      },
    },
  ],
  ...["a stone more", "a path, or the stones"].map((check) => [
    `says yes to everything, by ${check}`,
    check,
    { answer: () => true },
  ]),

  ["needs two stones", "One stone", refuseIf((stones) => stones.length < 2)],
  ["starts at position 0", "The first stone", { read: (stones) => [0, ...stones.slice(1)] }],
  ["has no sign", "Positions may be negative", { read: (stones) => stones.map(Math.abs) }],
  [
    "clamps to 32 bits",
    "Positions past",
    { read: (stones) => stones.map((at) => Math.min(at, 2 ** 31)) },
  ],
  [
    "truncates to 32 bits",
    "A last stone that aliases",
    { read: (stones) => stones.map((at) => at | 0) },
  ],
  ["sizes a table by the span", "A huge gap", { read: (stones) => Array(stones.at(-1)) && stones }],
  [
    "starts on the second stone",
    "Mistake: assuming a stone",
    { start: () => ({ stone: 1, jump: 1 }) },
  ],
  [
    "checks the first jump of two stones only",
    "Mistake: checking the first",
    { start: (stones) => (stones.length > 2 ? { stone: 1, jump: 1 } : { stone: 0, jump: 0 }) },
  ],
  ["starts after a jump of 1", "Mistake: starting as if", { start: () => ({ stone: 0, jump: 1 }) }],
  [
    "takes the index for the jump",
    "Mistake: starting as if",
    { jumps: ({ stone }) => [stone - 1, stone, stone + 1] },
  ],
  [
    "never skips a stone",
    "Mistake: comparing neighbouring",
    { allows: (to) => to.stone === to.from.stone + 1 },
  ],
  [
    "marks stones, short jumps first",
    "Mistake: comparing neighbouring",
    { depthFirst: true, key: (stone) => stone, jumps: ({ jump }) => [jump + 1, jump, jump - 1] },
  ],
  [
    "marks stones, long jumps first",
    "Mistake: marking stones",
    { depthFirst: true, key: (stone) => stone },
  ],
  [
    "keys on position + jump",
    "Mistake: a memo keyed",
    { depthFirst: true, key: (stone, jump, stones) => stones[stone] + jump },
  ],
  [
    "stops at a dead end",
    "Mistake: one dead end",
    {
      depthFirst: true,
      stopsAt: (next) => next.length === 0,
      jumps: ({ jump }) => [jump + 1, jump, jump - 1],
    },
  ],
  [
    "needs every stone reached",
    "Mistake: giving up",
    { key: (stone) => stone, ...refuseIf((stones, seen) => seen.size < stones.length) },
  ],
  [
    "drops slower arrivals",
    "Mistake: assuming a faster",
    {
      depthFirst: true,
      allows: (to, seen) => ![1, 2, 3].some((more) => seen.has(`${to.stone} ${to.jump + more}`)),
    },
  ],
  ["caps the jump", "fragile rivers,", { allows: (to) => to.jump <= 1000 }],
  [
    "packs the stone in 11 bits",
    "Mistake: packing",
    { depthFirst: true, key: (stone, jump) => stone | (jump << 11) },
  ],
  ["recurses", "Mistake: recursing", onPath((path) => path.slice(0, recurse(path.length)))],
  ["rounds a landing", "Mistake: adding a jump", { read: (stones) => stones.map((at) => at + 4) }],

  ["returns every stone as the path", "every river", onPath((_, stones) => [...stones])],
  ["leaves the last stone out of the path", "every river", onPath((path) => path.slice(0, -1))],
  ["claims a shortest path", "every river", { depthFirst: true, findsFewestJumps: true }],
  [
    "reports the last stone but one as furthest",
    "every river",
    {
      report: (outcome, stones) =>
        outcome.crossable ? outcome : { ...outcome, furthest: stones.at(-2) },
    },
  ],
  [
    "has a canCross that disagrees with solve",
    "every river",
    { answer: (outcome, stones) => outcome.crossable && stones.length !== 9 },
  ],
  [
    "changes the input",
    "every river",
    { report: (outcome, stones) => (stones.length === 9 ? stones.pop() : true) && outcome },
  ],
  [
    "writes to the input and restores it",
    "typed and frozen",
    { read: (stones) => Array.from(stones.reverse().reverse()) },
  ],
  [
    "keeps state between calls",
    "nothing is remembered",
    { wrap: (solve) => remember(solve, new Map()) },
  ],
  [
    "returns its input as the path",
    "a path belongs",
    onPath((path, stones) => (path.length === stones.length ? stones : path)),
  ],
  [
    "ignores maxMemoryBytes",
    "MEMORY_LIMIT",
    { limit: (options) => memoryLimit(options) * Infinity },
  ],
  ["passes over from", "the option from", { refuse() {} }],
  [
    "validates only the start",
    "NOT_ASCENDING",
    { validate: (stones) => validateStones(stones.slice(0, 2)) },
  ],

  // One way into one jump is lost. A plain ramp only ever speeds up, so it would not notice most.
  ...[31, 32, 33, 63, 64, 65].flatMap((jump) =>
    [jump - 1, jump, jump + 1].map((before) => [
      `loses a jump of ${jump} after one of ${before}`,
      "a single route",
      { allows: (to) => to.jump !== jump || to.from.jump !== before },
    ]),
  ),
];
