// Short rivers are answered from numbered states, and the rest by sweeps. These tests hold the two together.
import { States } from "@frog-jump/bitset-dp/internal";
import { cook, families, randomRiver } from "@frog-jump/rivers";
import { openRiver } from "@frog-jump/toolkit";
import { expect, test } from "vitest";
import { chanceByGraph, chanceBySweep } from "../src/chance.js";
import { countByGraph, countBySweep } from "../src/count.js";
import * as routes from "../src/index.js";
import { ifFewStates, withAllStates } from "../src/room.js";
import { shortestByGraph, shortestBySweep } from "../src/shortest.js";
import { usableByGraph, usableBySweep } from "../src/usable.js";
import { winningBySearch, winningBySweep } from "../src/winning.js";

const START = { stone: 0, jump: 0 };
const crossable = [
  ...[0.1, 0.5, 0.9].flatMap((decoys) =>
    [5, 40, 700].map((size) => [`${size} with ${decoys} decoys`, randomRiver(size, { decoys })]),
  ),
  ...families
    .filter(({ crossable }) => crossable)
    .map(({ name, generate }) => [name, generate(900, 1)]),
];

test.each(crossable)("both methods give the same answers on %s", (_, stones) => {
  const numbered = (ask) => withAllStates(openRiver(stones), START, ask);
  const swept = (ask, ...more) => ask(openRiver(stones), new States(openRiver(stones)), ...more);
  expect(numbered(chanceByGraph)).toBe(swept(chanceBySweep));
  expect(numbered(usableByGraph)).toEqual(swept(usableBySweep));
  expect(numbered(shortestByGraph).length).toBe(shortestBySweep(openRiver(stones), START).length);
  const all = numbered(countByGraph);
  for (const atMost of [undefined, 0n, 2n, all - 1n, all, all + 1n]) {
    const expected = atMost === undefined || atMost > all ? all : atMost;
    expect(numbered((...args) => countByGraph(...args, atMost))).toBe(expected);
    expect(swept(countBySweep, atMost)).toBe(expected);
  }
  for (const stone of [1, 3, stones.length >> 1]) {
    const from = { stone, jump: stones[stone] - stones[stone - 1] };
    expect(withAllStates(openRiver(stones), from, winningBySearch)).toEqual(
      winningBySweep(openRiver(stones), from),
    );
  }
});

test("a game's level is numbered, and a long or crowded river is not", () => {
  const isNumbered = (stones) => ifFewStates(openRiver(stones), START, chanceByGraph) !== undefined;
  const rivers = [randomRiver(4096), randomRiver(4097), cook([["paved", 1]], 2000, 1)];
  expect(rivers.map(isNumbered)).toEqual([true, false, false]);
});

test("a count of 2^53 or more is exact", () => {
  // The counts on open ground pass 2^53 at about 65 stones.
  for (let size = 55; size < 80; size++) {
    const river = openRiver(cook([["paved", 1]], size, 1));
    expect(routes.countRoutes(river.stones)).toBe(countBySweep(river, new States(river)));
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
