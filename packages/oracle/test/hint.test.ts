import { expect, test } from "vitest";
import {
  fragileRivers,
  hintFor,
  oracle,
  plainTrials,
  riversForHint,
  shrink,
} from "../src/index.js";
import { solution } from "./flawed/searches.js";

const rivers = [...plainTrials("leetcode"), ...fragileRivers(75)];

/** The river that a solution's first failure shrinks to, and whether the shrinking ran to its end. */
function shrunk(canCross, limits = { calls: 20_000, ms: Infinity }) {
  let { stones } = rivers.find(({ stones, truth }) => canCross(stones) !== truth.crossable);
  const search = shrink(stones, limits);
  let step = search.next();
  for (let fails = false; !step.done; step = search.next(fails)) {
    fails = canCross(step.value) !== oracle(step.value).crossable;
    if (fails) stones = step.value;
  }
  return { stones, finished: step.value };
}

function hint(canCross) {
  const failure = shrunk(canCross).stones;
  const answers = [failure, ...riversForHint(failure)].map((stones) => {
    const { crossable } = oracle(stones);
    return { stones, crossable, isRight: canCross(stones) === crossable };
  });
  return hintFor(answers);
}

const right = solution("queue");
const allowing = (allows) => solution("queue", { allows });

test.each([
  ["no only where every route uses a stone that two", solution("long first", { key: (i) => i })],
  [
    "no only where every route uses a stone that two",
    solution("table", { keep: (all) => all.slice(-1) }),
  ],
  ["no only where every route slows down", allowing((to, from) => to.k >= from.k)],
  ["no only where every route passes over", allowing((to, from) => to.i === from.i + 1)],
  ["no only where every route needs a jump of at least 3.", allowing(({ k }) => k <= 2)],
  ["no only where every route needs a jump of at least 64.", allowing(({ k }) => k <= 63)],
  ["yes only where a longer first jump", solution("queue", { invents: (k) => (k ? [] : [2]) })],
  [
    "yes only where a frog that starts on a later",
    (stones) =>
      right(stones) ||
      (stones[1] === 1 && stones.at(-1) - stones.at(-2) === 1 && !right(stones.slice(0, -1))),
  ],
])("it says %s", (words, canCross) => expect(hint(canCross)).toContain(words));

test.each([
  ["a cap on the position", allowing(({ p }) => p <= 5000)],
  ["a jump of k + 2", solution("queue", { invents: (k) => (k ? [k + 2] : []) })],
  ["a jump of 1 at any time", solution("queue", { invents: () => [1] })],
  ["a key that collides on long rivers", solution("queue", { key: (i, _, k) => i * 31 + k })],
  ["the opposite answer", (stones) => !right(stones)],
])("there is none for %s", (_, canCross) => expect(hint(canCross)).toBeUndefined());

test.each(["long first", "short first", "queue"])(
  "with the search %s, a key of two numbers run together shrinks to 200 stones",
  (search) => {
    const canCross = solution(search, { key: (_, p, k) => `${p}${k}` });
    expect(shrunk(canCross)).toEqual({
      stones: expect.toSatisfy(({ length }) => length <= 200),
      finished: true,
    });
    expect(shrunk(canCross, { calls: 50, ms: Infinity }).finished).toBe(false);
  },
);
