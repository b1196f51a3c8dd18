import { trials } from "@frog-jump/oracle";
import { expect, test } from "vitest";
import { failureIn } from "../src/failure.js";
import { investigate } from "../src/investigate.js";
import { fake, right } from "./answerer.js";

const rivers = [...trials("leetcode", true)];

/** A search from state to state, with a place for each kind of flaw. */
const flawed =
  ({ key = (i, k) => i * 4096 + k, allows = () => true, invents = () => [] }) =>
  (stones) => {
    const stoneAt = new Map(stones.map((position, i) => [position, i]));
    const seen = new Map([[key(0, 0), { i: 0, k: 0 }]]);
    for (const from of seen.values()) {
      if (from.i === stones.length - 1) return true;
      for (const k of [from.k - 1, from.k, from.k + 1, ...invents(from.k)]) {
        const to = { i: stoneAt.get(stones[from.i] + k), p: stones[from.i] + k, k };
        if (k > 0 && to.i && allows(to, from) && !seen.has(key(to.i, k)))
          seen.set(key(to.i, k), to);
      }
    }
    return false;
  };
const allowing = (allows) => flawed({ allows });

async function finding(canCross, cost) {
  const trial = rivers.find(({ stones, truth }) => canCross(stones) !== truth.crossable);
  const found = failureIn({ trial, answers: [["canCross", canCross(trial.stones)]] });
  const { answerer, terms } = fake(canCross, cost, 20_000);
  return { ...(await investigate(answerer, found, terms)), left: terms.msLeft() };
}

test.each([
  ["no only where every route uses a stone that two", flawed({ key: (i) => i })],
  ["no only where every route slows down", allowing((to, from) => to.k >= from.k)],
  ["no only where every route passes over", allowing((to, from) => to.i === from.i + 1)],
  ["no only where every route needs a jump of at least 3.", allowing(({ k }) => k <= 2)],
  ["no only where every route needs a jump of at least 64.", allowing(({ k }) => k <= 63)],
  ["yes only where a longer first jump", flawed({ invents: (k) => (k ? [] : [2]) })],
  [
    "yes only where a frog that starts on a later",
    (stones) =>
      right(stones) ||
      (stones[1] === 1 && stones.at(-1) - stones.at(-2) === 1 && !right(stones.slice(0, -1))),
  ],
  ["a count of routes", (stones) => Number(right(stones))],
  ["a missing return", (stones) => right(stones) || undefined],
  ["another kind of value", (stones) => `${right(stones)}`],
])("it says %s", async (words, canCross) => {
  expect((await finding(canCross)).hint).toContain(words);
});

test.each([
  ["a cap on the position", allowing(({ p }) => p <= 5000)],
  ["a jump of k + 2", flawed({ invents: (k) => (k ? [k + 2] : []) })],
  ["a jump of 1 at any time", flawed({ invents: () => [1] })],
  ["a key that collides on long rivers", flawed({ key: (i, k) => i * 31 + k })],
  ["the opposite answer", (stones) => !right(stones)],
])("there is none for %s", async (_, canCross) => {
  expect((await finding(canCross)).hint).toBeUndefined();
});

test("a slow solution gets its hint from fewer rivers, or none, and its verdict in time", async () => {
  const neverSlows = allowing((to, from) => to.k >= from.k);
  expect(await finding(neverSlows, () => 50)).toMatchObject({ hint: expect.any(String), left: 0 });
  expect(await finding(neverSlows, () => 200)).toMatchObject({ hint: undefined, left: 0 });
});
