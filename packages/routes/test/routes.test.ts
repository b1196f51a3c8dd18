import { solve } from "@frog-jump/bitset-dp";
import { arbitraries, oracle, smallRivers } from "@frog-jump/oracle";
import { families } from "@frog-jump/rivers";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  canCross,
  countRoutes,
  obstacle,
  reachable,
  shortestRoute,
  usableStones,
  winningJumps,
} from "../src/index.js";

/** The naive twin: the number of ways across from any state, by recursion. */
function plain(stones) {
  const ground = new Set(stones);
  const next = (at, jump) => [jump - 1, jump, jump + 1].filter((k) => k > 0 && ground.has(at + k));
  const known = new Map();
  const ways = (at, jump) => {
    const key = `${at} ${jump}`;
    if (!known.has(key)) {
      const onward = next(at, jump).reduce((sum, k) => sum + ways(at + k, k), 0n);
      known.set(key, at === stones.at(-1) ? 1n : onward);
    }
    return known.get(key);
  };
  /** Follows every frog that stays on a route, a jump at a time. */
  function onward(position, jump) {
    const used = new Set();
    const seen = new Set();
    const arrivals = [];
    let frogs = [[position, jump]];
    for (let jumps = 0; frogs.length > 0; jumps++) {
      frogs = frogs.filter((frog) => ways(...frog) > 0n && seen.size < seen.add(`${frog}`).size);
      for (const [at] of frogs) used.add(at);
      if (used.has(stones.at(-1))) arrivals.push(jumps);
      frogs = frogs.flatMap(([at, last]) => next(at, last).map((k) => [at + k, k]));
    }
    return {
      crosses: ways(position, jump) > 0n,
      routes: ways(position, jump),
      usable: stones.filter((at) => used.has(at)),
      fewest: arrivals[0],
    };
  }
  const routes = ways(stones[0], 0);
  const states = [...known].map(([key, count]) => [...key.split(" ").map(Number), count]);
  const furthest = states.reduce((most, [at]) => Math.max(most, at), -Infinity);
  const usable = new Set(states.filter(([, , count]) => count > 0n).map(([at]) => at));
  const table = new Map(stones.map((at) => [at, []]));
  for (const [at, jump] of states) table.get(at).push(jump);
  const arrivals = states
    .filter(([at]) => at === furthest)
    .map(([, jump]) => jump)
    .sort((a, b) => a - b);
  return {
    routes,
    reachable: [...table]
      .filter(([, jumps]) => jumps.length > 0)
      .map(([position, jumps]) => ({ position, jumps: jumps.sort((a, b) => a - b) })),
    usable: stones.filter((at) => usable.has(at)),
    obstacle:
      routes > 0n ? undefined : { furthest, arrivals, next: stones.find((at) => at > furthest) },
    onward,
    winning: (at, jump) => next(at, jump).filter((k) => ways(at + k, k) > 0n),
  };
}

function check(stones, starts) {
  const { routes, winning, onward, ...expected } = plain(stones);
  expect({
    usable: usableStones(stones),
    obstacle: obstacle(stones),
    reachable: reachable(stones),
  }).toEqual(expected);
  expect(expected.reachable.flatMap(({ jumps }) => jumps)).toHaveLength(oracle(stones).states);
  const limits = [undefined, 0n, 2n, routes, routes + 1n];
  expect(limits.map((atMost) => countRoutes(stones, { atMost }))).toEqual(
    limits.map((atMost) => (atMost === undefined || atMost > routes ? routes : atMost)),
  );
  expect(starts.map(([position, jump]) => winningJumps(stones, { position, jump }))).toEqual(
    starts.map((start) => winning(...start)),
  );
  const froms = starts.map(([position, jump]) => ({ position, jump }));
  expect([undefined, ...froms].map((from) => asked(stones, from))).toEqual(
    [[stones[0], 0], ...starts].map((start) => onward(...start)),
  );
}

/** What we say of the routes from a state. The shortest must be one of them. */
function asked(stones, from) {
  const route = shortestRoute(stones, { from });
  let { position, jump } = from ?? { position: stones[0], jump: 0 };
  let legal = !route || (route[0] === position && route.at(-1) === stones.at(-1));
  for (const next of route?.slice(1) ?? []) {
    legal &&= stones.includes(next) && next > position && Math.abs(next - position - jump) <= 1;
    [position, jump] = [next, next - position];
  }
  return {
    crosses: canCross(stones, { from }),
    routes: countRoutes(stones, { from }),
    usable: usableStones(stones, { from }),
    fewest: legal ? route && route.length - 1 : route,
  };
}

/** Each jump that could matter to a frog on this stone, whether it is in reach or not. */
const statesOn = (at, stones) =>
  Array.from({ length: stones.at(-1) - at + 3 }, (_, jump) => [at, jump]);

// What lies ahead of a later stone is itself one of these rivers.
test("every small river, with any jump onto its first stone", () => {
  for (const stones of smallRivers(11)) check(stones, statesOn(0, stones));
});

test("every tiny river, from every state", () => {
  for (const stones of smallRivers(8))
    check(
      stones,
      stones.flatMap((at) => statesOn(at, stones)),
    );
});

test.each(Object.entries(arbitraries))("%s", (_, rivers) => {
  const agrees = (river, roll, origin) => {
    const stones = river.map((at) => at + origin);
    const stone = roll % stones.length;
    const gap = (stones[stone + 1] ?? stones[stone]) - stones[stone];
    check(stones, [
      [stones[0], 0],
      [stones[stone], gap],
      [stones[stone], roll % 70],
    ]);
  };
  fc.assert(fc.property(rivers, fc.nat(), fc.constantFrom(0, -77, 2 ** 40 + 5), agrees), {
    seed: 1,
    numRuns: 60,
  });
});

test.each(families)("the $name family, and its stones in reach", ({ generate }) => {
  const stones = generate(500, 1);
  const { furthest = Infinity } = solve(stones);
  for (const each of [stones, stones.filter((at) => at <= furthest)]) check(each, [[each[99], 33]]);
});

test("a river of several legs", () => {
  // A ramp has one route, and a stone just past each of its own is on none.
  const ramp = Array.from({ length: 70_000 }, (_, jump) => (jump * (jump + 1)) / 2);
  const stones = ramp.flatMap((at, jump) => (jump > 9 && jump < 69_999 ? [at, at + 5] : [at]));
  expect(usableStones(stones)).toEqual(ramp);
  expect(countRoutes(stones)).toBe(1n);
  const [furthest, next] = [ramp.at(-1), ramp.at(-1) + 9];
  expect(obstacle([...stones, next])).toEqual({ furthest, arrivals: [69_999], next });
});

test.each([2 ** 28 - 2, 2 ** 28, 2 ** 33, 2 ** 50])(
  "a frog may start with a jump of %d",
  (jump) => {
    const stones = [-5, jump - 6, jump - 5, jump - 4, 2 * jump - 4];
    expect(winningJumps(stones, { position: -5, jump })).toEqual([jump, jump + 1]);
  },
);

test.each([30, 64, 900, 1100, 2 ** 24, 2 ** 28 - 3, 2 ** 28, 2 ** 33, 2 ** 49])(
  "routes from a jump of %d branch and join",
  (jump) => {
    const offsets = fc.array(fc.subarray([-3, -2, -1, 0, 1, 2, 3], { minLength: 2 }), {
      maxLength: 6,
    });
    const agrees = (rows) => {
      const stones = [
        -9,
        -7,
        ...rows.flatMap((row, at) => row.map((by) => (at + 1) * jump + by - 7)),
      ];
      check(stones, [
        [-7, jump],
        [-9, jump + 1],
      ]);
      expect(countRoutes(stones, { from: { position: -7, jump }, atMost: 1n })).toBeLessThan(2n);
    };
    fc.assert(fc.property(offsets, agrees), { seed: 1, numRuns: 60 });
  },
);

test("a long river from the middle has several legs", () => {
  const ramp = families[6].generate(150_000, 1);
  const from = { position: ramp[70_000], jump: 70_000 };
  const rest = ramp.slice(70_000);
  expect([shortestRoute(ramp, { from }), usableStones(ramp, { from })]).toEqual([rest, rest]);
});

test("shortestRoute says no in less memory than the search would take", () => {
  const stones = families[1].generate(20_000, 1);
  const limit = { maxMemoryBytes: 200_000 };
  expect(shortestRoute(stones, limit)).toBeUndefined();
  expect(() => shortestRoute(stones.slice(0, -2), limit)).toThrow(/working memory/);
});

test("bad input is refused as the strategies refuse it", () => {
  const code = (code) => expect.objectContaining({ code });
  const open = families[0].generate(2000, 1);
  const from = { position: 0, jump: 0 };
  for (const ask of [
    canCross,
    shortestRoute,
    usableStones,
    countRoutes,
    obstacle,
    reachable,
    (stones, options) => winningJumps(stones, from, options),
  ]) {
    expect(() => ask([0, 3, 1])).toThrow(code("NOT_ASCENDING"));
    expect(() => ask([0], { maxMemoryBytes: 0 })).toThrow(code("INVALID_OPTION"));
    expect(() => ask(open, { maxMemoryBytes: 500 })).toThrow(code("MEMORY_LIMIT"));
  }
  expect(() => countRoutes(open, { maxMemoryBytes: 100_000 })).toThrow(code("MEMORY_LIMIT"));
  for (const atMost of [2, -1n, null])
    expect(() => countRoutes([0], { atMost })).toThrow(code("INVALID_OPTION"));
  const froms = [
    undefined,
    ...[2, "1", NaN].map((position) => ({ position, jump: 1 })),
    ...[-1, 1.5, "1", Infinity].map((jump) => ({ position: 1, jump })),
  ];
  for (const bad of froms)
    expect(() => winningJumps([0, 1, 3], bad)).toThrow(code("INVALID_OPTION"));
  for (const ask of [canCross, shortestRoute, usableStones, countRoutes])
    for (const from of [null, ...froms.slice(1)])
      expect(() => ask([0, 1, 3], { from })).toThrow(code("INVALID_OPTION"));
});

test("each of the three jumps gets the whole memory limit", () => {
  const stones = families[0].generate(2000, 1);
  const from = { position: 3, jump: 2 };
  expect(winningJumps(stones, from, { maxMemoryBytes: 25_000 })).toEqual([1, 2, 3]);
});

test.each([
  ["shortestRoute", (stones, options) => shortestRoute(stones.slice(0, 9000), options)],
  ["usableStones", usableStones],
  ["countRoutes", (stones, options) => countRoutes(stones.slice(0, 400), options)],
  ["obstacle", obstacle],
  ["reachable", (stones, options) => reachable(stones.slice(0, 2000), options)],
  ["winningJumps", (stones, options) => winningJumps(stones, { position: 3, jump: 2 }, options)],
])("%s stops at any deadline, up to its last reading of the clock", (_, ask) => {
  const stones = families[0].generate(40_000, 1);
  let readings = 0;
  onTestFinished(vi.spyOn(performance, "now").mockImplementation(() => readings++).mockRestore);
  expect(ask(stones, { timeoutMs: 1e9 })).toEqual(ask(stones));
  const last = readings - 1;
  expect(last).toBeGreaterThan(1);
  for (const timeoutMs of [1, last >> 1, last]) {
    expect(() => ask(stones, { timeoutMs })).toThrow(
      expect.objectContaining({ code: "TIME_LIMIT" }),
    );
  }
});

test("a table of states takes 8 bytes for each, and one too large is refused", () => {
  const stones = families[0].generate(3000, 1);
  const bytes = 8 * oracle(stones).states;
  expect(reachable(stones, { maxMemoryBytes: 1.1 * bytes + 128 * 3000 })).toHaveLength(3000);
  expect(() => reachable(stones, { maxMemoryBytes: bytes })).toThrow(/working memory/);
  // Half of these are out of reach, so the first count is too low.
  const ramp = families[6].generate(3000, 1).flatMap((at) => (at > 99 ? [at, at + 5] : [at]));
  expect(() => reachable(ramp, { maxMemoryBytes: 40_000 })).toThrow(/working memory/);
  expect(reachable([-0])).toEqual([{ position: 0, jumps: [0] }]);
});
