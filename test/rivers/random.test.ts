import { createHash } from "node:crypto";
import { oracle } from "@frog-jump/oracle";
import { randomRiver } from "@frog-jump/rivers";
import { usableStones } from "@frog-jump/routes";
import fc from "fast-check";
import { expect, test } from "vitest";

const seeds = [...Array(200).keys()];

test("it has the size and the answer that were asked for", () => {
  const size = fc.oneof(fc.integer({ min: 5, max: 12 }), fc.integer({ min: 5, max: 300 }));
  const options = fc.record({
    seed: fc.maxSafeInteger(),
    crossable: fc.boolean(),
    decoys: fc.nat(90).map((percent) => percent / 100),
  });
  const holds = (size, options) => {
    const stones = randomRiver(size, options);
    expect([stones.length, stones[0]]).toEqual([size, 0]);
    expect(stones.slice(1).every((at, before) => at > stones[before])).toBe(true);
    expect(oracle(stones).crossable).toBe(options.crossable);
  };
  fc.assert(fc.property(size, options, holds), { seed: 1, numRuns: 2000 });
  holds(100_000, { crossable: false });
});

// Users keep seeds in place of levels, so this digest never changes.
test("the same arguments give the same river in every release", () => {
  const hash = createHash("sha256");
  for (const size of [5, 10, 50, 2000])
    for (const seed of [0, 1, -1, 2 ** 40])
      for (const crossable of [true, false])
        for (const decoys of [0, 0.3, 0.9])
          hash.update(`${randomRiver(size, { seed, crossable, decoys })};`);
  expect(hash.digest("hex").slice(0, 16)).toBe("cd451a276838dc26");
  expect(randomRiver(50)).toEqual(randomRiver(50, { seed: 1, crossable: true, decoys: 0.3 }));
  expect(randomRiver(50, { seed: 2 ** 32 + 1 })).not.toEqual(randomRiver(50));
});

test.each([0, 0.3, 0.6])(
  "a share of %d of the stones is on no route, or a little less",
  (decoys) => {
    const off = 1 - usableStones(randomRiver(5000, { decoys })).length / 5000;
    expect(off).toBeLessThanOrEqual(decoys + 1e-9);
    expect(off).toBeGreaterThanOrEqual(decoys - 0.1);
  },
);

test.each([0, 0.3, 0.9])(
  "with %d decoys, a miss is anywhere, and no gap gives it away",
  (decoys) => {
    const rivers = seeds.map((seed) => randomRiver(100, { seed, decoys, crossable: false }));
    const tenths = rivers.map((stones) => Math.floor(stones.indexOf(oracle(stones).furthest) / 10));
    expect(new Set(tenths).size).toBe(10);
    const hasWall = (stones) =>
      stones.slice(1).some((at, before) => {
        const gap = at - stones[before];
        return gap > before + 1 || gap * (gap - 1) > 2 * stones[before];
      });
    expect(rivers.filter(hasWall).length).toBeLessThan(8);
  },
);

test.each([
  ...[4, 100_001, 7.5, NaN, "9", undefined].map((size) => [size, {}, "size"]),
  ...[1.5, NaN, "1", null].map((seed) => [9, { seed }, "seed"]),
  ...[0, "false", null].map((crossable) => [9, { crossable }, "crossable"]),
  ...[-0.1, 0.91, NaN, "0.5", null].map((decoys) => [9, { decoys }, "decoys"]),
  ...[7, null].map((options) => [9, options, "options"]),
])("randomRiver(%j, %j) is a RangeError about %s", (size, options, name) => {
  expect(() => randomRiver(size, options)).toThrow(RangeError);
  expect(() => randomRiver(size, options)).toThrow(new RegExp(`^${name} is .*: pass `));
});
