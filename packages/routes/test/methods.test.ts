// A question is answered from numbered states, or by sweeps. These tests hold the two together.
import { cook, families, randomRiver } from "@frog-jump/rivers";
import { openRiver } from "@frog-jump/toolkit";
import { expect, test } from "vitest";
import { answer } from "../src/choice.js";
import * as routes from "../src/index.js";
import { chance, count, crossing, shortest, usable, winning } from "../src/questions.js";

const START = { stone: 0, jump: 0 };
const swept = (question, stones, from = START) => question.bySweep(openRiver(stones), from);
/** As for a leap, which is numbered however crowded the ground is. */
const numbered = (question, stones, from = START, options = {}) =>
  answer({ ...question, longestSwept: () => -1 }, openRiver(stones, options), from);
const isNumbered = (question, stones, from = START, options = {}) =>
  answer({ ...question, bySweep: () => "swept" }, openRiver(stones, options), from) !== "swept";

const crossable = [
  // The longest two pass the end of a slice, and of the room that is kept.
  ...[0.1, 0.5].flatMap((decoys) =>
    [5, 40, 700, 9000, 33_000].map((size) => [`${size}, ${decoys}`, randomRiver(size, { decoys })]),
  ),
  // The longest has more states than that room.
  ...[5, 40, 700, 3000].map((size) => [`${size}, 0.9`, randomRiver(size, { decoys: 0.9 })]),
  ...families
    .filter(({ crossable }) => crossable)
    .map(({ name, generate }) => [name, generate(900, 1)]),
];

test.each(crossable)("both methods give the same answers on %s", (_, stones) => {
  expect(numbered(chance, stones)).toBe(swept(chance, stones));
  expect(`${numbered(usable, stones)}`).toBe(`${swept(usable, stones)}`);
  expect(numbered(shortest, stones).length).toBe(swept(shortest, stones).length);
  const all = swept(count(), stones);
  for (const atMost of [undefined, 0n, 2n, all - 1n, all, all + 1n]) {
    const expected = atMost === undefined || atMost > all ? all : atMost;
    expect(numbered(count(atMost), stones)).toBe(expected);
    expect(swept(count(atMost), stones)).toBe(expected);
  }
  for (const stone of [1, 3, stones.length >> 1]) {
    const from = { stone, jump: stones[stone] - stones[stone - 1] };
    for (const question of [winning, crossing])
      expect(numbered(question, stones, from)).toEqual(swept(question, stones, from));
  }
});

test.each([
  ["linking", chance],
  ["the search", winning],
])("%s takes a level of any length, and leaves crowded ground to the sweeps", (_, question) => {
  const levels = [4096, 4097, 100_000].flatMap((size) =>
    [true, false].map((crossable) => randomRiver(size, { crossable, decoys: 0.6 })),
  );
  expect(levels.map((stones) => isNumbered(question, stones))).not.toContain(false);
  expect(isNumbered(question, families[1].generate(2000, 1))).toBe(false);
});

test("long thin ground does not pay for the crowded ground after it", () => {
  const stones = Array.from({ length: 50_000 }, (_, stone) => Math.max(2 * stone - 1, 0));
  expect(isNumbered(chance, stones)).toBe(true);
  for (let paved = 0; paved < 1000; paved++) stones.push(stones.at(-1) + 1);
  expect(isNumbered(chance, stones)).toBe(false);
});

test.each([20_000, 100_000])("a level of %d stones pays for its states, or is swept", (size) => {
  const stones = randomRiver(size);
  const within = (bytes) => ({ maxMemoryBytes: bytes * size });
  expect([25, 15].map((bytes) => isNumbered(winning, stones, START, within(bytes)))).toEqual([
    true,
    false,
  ]);
  expect(routes.canCross(stones, within(15))).toBe(true);
});

test("a long level's exact count keeps only the counts in flight", () => {
  const stones = randomRiver(100_000);
  const within = { maxMemoryBytes: 25 * stones.length };
  expect(numbered(count(), stones, START, within)).toBe(swept(count(), stones));
});

test("a count of 2^53 or more is exact", () => {
  // The counts on open ground pass 2^53 at about 65 stones.
  for (let size = 55; size < 80; size++) {
    const stones = cook([["paved", 1]], size, 1);
    expect(routes.countRoutes(stones)).toBe(swept(count(), stones));
  }
});

test("a call that ends at a limit, or is made from within another, changes no answer", () => {
  const level = randomRiver(300, { decoys: 0.6 });
  const other = randomRiver(900, { decoys: 0.6 });
  const frog = { position: 1, jump: 1 };
  const winningJumps = (stones, options) => routes.winningJumps(stones, frog, options);
  const asks = [
    routes.countRoutes,
    routes.winChance,
    routes.usableStones,
    routes.shortestRoute,
    winningJumps,
  ];
  const meddling = new Proxy(level, {
    get(_, key) {
      if (key === "150") routes.winChance(other);
      return level[key];
    },
  });
  for (const ask of asks) {
    const answer = ask(level);
    expect(() => ask(other, { maxMemoryBytes: 100 })).toThrow(/working memory/);
    expect([ask(level), ask(meddling)]).toEqual([answer, answer]);
  }
});

test("a jump may span all the safe integers", () => {
  const most = Number.MAX_SAFE_INTEGER;
  const stones = [-most, most - 2, most - 1, most];
  const from = { position: -most, jump: 2 * most };
  expect(routes.legalJumps(stones, from)).toHaveLength(2);
  expect(routes.winChance(stones, { from })).toBe(0.5);
  expect(routes.shortestRoute(stones, { from })).toEqual([-most, most]);
});
