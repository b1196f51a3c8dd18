// Tricks that settle some hard rivers in a few steps. Each is right when it answers at all.
import { expect, test } from "vitest";
import { families } from "../src/index.js";

const river = (name) => families.find((family) => family.name === name).generate(20_000, 1);
const CHANGES = [-1, 0, 1];

/** Every route passes over the gap after this stone. False if each jump over it dies within a few more. */
function cut(stones, before) {
  const isStone = new Set(stones);
  const lasts = (at, jump, way, steps) =>
    steps === 0 ||
    at === (way > 0 ? stones.at(-1) : stones[0]) ||
    CHANGES.map((change) => jump + change).some(
      (next) =>
        next > 0 && isStone.has(at + way * next) && lasts(at + way * next, next, way, steps - 1),
    );
  const top = Math.sqrt(2 * stones[before + 1]) + 1;
  for (let from = before; from >= 0 && stones[before + 1] - stones[from] <= top; from--) {
    for (let to = before + 1; stones[to] - stones[from] <= top; to++) {
      const jump = stones[to] - stones[from];
      if (lasts(stones[to], jump, 1, 8) && lasts(stones[from], jump, -1, 8)) return undefined;
    }
  }
  return false;
}

function widestGap(stones) {
  const gaps = stones.slice(1).map((at, before) => at - stones[before]);
  const widest = Math.max(...gaps);
  return cut(stones, gaps.indexOf(widest)) ?? cut(stones, gaps.lastIndexOf(widest));
}

function lastGap(stones) {
  return cut(stones, stones.length - 2);
}

/** A depth-first search, which gives up after 10,000 states. */
function shortSearch(stones, changes) {
  const isStone = new Set(stones);
  const seen = new Set();
  const stack = [[0, 0]];
  while (stack.length > 0 && seen.size < 10_000) {
    const [at, jump] = stack.pop();
    if (at === stones.at(-1)) return true;
    if (seen.has(`${at} ${jump}`)) continue;
    seen.add(`${at} ${jump}`);
    for (const next of changes.map((change) => jump + change))
      if (next > 0 && isStone.has(at + next)) stack.push([at + next, next]);
  }
  return stack.length > 0 ? undefined : false;
}

const longFirst = (stones) => shortSearch(stones, CHANGES);
const shortFirst = (stones) => shortSearch(stones, CHANGES.toReversed());

test.each([
  ["rake", widestGap, false],
  ["fork", widestGap, false],
  ["twins", widestGap, false],
  ["thicket", widestGap, false],
  ["dead-end", lastGap, false],
  ["open", longFirst, true],
])("a shortcut settles %s", (name, shortcut, answer) => {
  expect(shortcut(river(name))).toBe(answer);
});

test.each(["ford", "weir"])("no shortcut settles %s", (name) => {
  const stones = river(name);
  const shortcuts = [widestGap, lastGap, longFirst, shortFirst];
  expect(shortcuts.filter((shortcut) => shortcut(stones) !== undefined)).toEqual([]);
});
