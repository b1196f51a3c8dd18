// The mistakes of a search from the far bank, each of which the suite must catch.

import { checks } from "@frog-jump/conformance/checks";
import { expect, test } from "vitest";
import { faultySolver } from "./faulty-solver.js";

const fits = (jump, stone, distance) => jump <= stone && jump * (jump + 1) <= 2 * distance;

function backward({
  allows = fits,
  lastFrom = (stones) => stones.slice(0, -1),
  before = (jump) => [jump - 1, jump, jump + 1],
  key = (position, jump) => `${position} ${jump}`,
  isStart = (position, stones) => position === stones[0],
}) {
  const canCross = (stones) => {
    const stoneAt = new Map(stones.map((position, stone) => [position, stone]));
    const last = stones.at(-1);
    const work = lastFrom(stones).map((from) => [last, last - from]);
    const seen = new Set();
    while (work.length > 0) {
      const [position, jump] = work.pop();
      const from = position - jump;
      if (jump < 1 || !stoneAt.has(from) || seen.has(key(position, jump))) continue;
      if (!allows(jump, stoneAt.get(position), position - stones[0])) continue;
      if (isStart(from, stones)) return true;
      seen.add(key(position, jump));
      work.push(...before(jump).map((earlier) => [from, earlier]));
    }
    return stones.length === 1;
  };
  return { ...faultySolver(), canCross };
}

const suite = (solver) => {
  for (const [name, check] of Object.entries(checks))
    if (/^(every river|The first|Positions may|a single route)/.test(name)) check(solver);
};

test("a right backward search passes", () => {
  expect(() => suite(backward({}))).not.toThrow();
});

test.each([
  ["lets the first jump be any length", { allows: () => true }],
  [
    "bounds the jump by the index less one",
    { allows: (jump, stone, far) => fits(jump, Math.max(stone - 1, 1), far) },
  ],
  ["bounds the jump by the root of the distance", { allows: (jump, _, far) => jump * jump <= far }],
  ["measures the distance from 0", { isStart: (position) => position === 0 }],
  ["ends only from the last stone but one", { lastFrom: (stones) => stones.slice(-2, -1) }],
  ["never follows a longer jump", { before: (jump) => [jump - 1, jump] }],
  ["marks stones instead of states", { key: (position) => position }],
])("the suite rejects one that %s", (_, fault) => {
  expect(() => suite(backward(fault))).toThrow(/^canCross: expected/);
});
